"""The folder that the web app keeps campaigns in: their names, links, backups and bin."""

from opsroom.folder.folder import Folder

__all__ = ["Folder"]
