"""The campaign file and its migrations."""

from opsroom.saves.campaign_file import SUFFIX, CampaignFile, is_a_campaign

__all__ = ["SUFFIX", "CampaignFile", "is_a_campaign"]
