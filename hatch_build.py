"""Puts the built site in the wheel, so that using the wheel needs no Node."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # a checkout builds its site when it is asked for
            return
        sys.path.insert(0, self.root)
        from sesterce.site.build import current_site

        build_data["force_include"][str(current_site())] = "sesterce/site/built"
