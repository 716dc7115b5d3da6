"""The campaign file and its migrations."""

from opsroom.saves.campaign_file import SUFFIX, CampaignFile, expect_a_fair_size, is_a_campaign

__all__ = ["SUFFIX", "CampaignFile", "expect_a_fair_size", "is_a_campaign"]
