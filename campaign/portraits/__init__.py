"""Characters' portraits and a campaign's art."""
