"""The data folder, for a front end that needs it before the planner is loaded."""

from planner.store.folder import data_folder

__all__ = ["data_folder"]
