"""The folder that the web app keeps campaigns in: their names, links, backups and bin."""

from opsroom.campaign_folder.folder import Folder

__all__ = ["Folder"]
