"""The campaign file and its migrations."""

from opsroom.saves.campaign_file import SUFFIX, CampaignFile

__all__ = ["SUFFIX", "CampaignFile"]
