"""DSH's command line."""

from ...doctor.check import Installation
from ..common.launch import BaseCommandLine


class CommandLine(BaseCommandLine):
    chores = "-V plugin --dump-config --dump-config-schema --dump-default-config"

    def _profile(self) -> str:
        return "".join([*self.values("--profile"), *self.words][:1])

    def is_headless(self) -> bool:
        return self._profile() == "headless"

    def copies(self, installed: list[Installation]) -> list[Installation]:
        return [it for it in installed if it.folder.parents[1].name == self._profile()]
