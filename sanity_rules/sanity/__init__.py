"""World of Darkness Sanity, from "Sanity in the World of Darkness" by J. Edward Tremlett."""
