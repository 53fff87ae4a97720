from campaign.creation.systems.storyteller import MAKER

__all__ = ["MAKER"]
