"""Where each of a preset's results belongs. The digest is in the file's name, so a stale file is never read."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from gainbench.catalog import Catalog, MethodEntry
from gainbench.catalog.fit import reason_left_out
from gainbench.pipeline.config import read_preset
from gainbench.pipeline.digest import Digests

TUNED = "tuned"


class Layout:
    def __init__(self, catalog: Catalog, preset: str | None) -> None:
        self.catalog = catalog
        self.name, self.preset = read_preset(catalog, preset)
        self.folder = Path("results", self.name)
        self.digests = Digests(catalog, self.preset.protocol)
        self.pool = cache(self._pool)

    def fitting(self, method: MethodEntry) -> list[str]:
        return [env.id for env in self.catalog.envs.values() if not reason_left_out(method, env)]

    def _pool(self, method: str, track: str) -> list[str]:
        """The track's ranked tasks that the method can run."""
        envs = self.catalog.envs
        return [id for id in self.fitting(self.catalog.methods[method]) if (track, "ranked") in envs[id].tracks.items()]

    def shared_tracks(self, method: MethodEntry) -> list[str]:
        """The tracks on which one setting is chosen for all tasks; none if there is nothing to choose."""
        tuned = self.preset.protocol.settings > 1 and any(spec.search for spec in method.hyperparameters.values())
        return list(method.tracks) if tuned else []

    def cell(self, method: str, env: str, setting: str = TUNED) -> Path:
        """`setting` is TUNED, or the track whose one setting is used."""
        if setting == TUNED:
            digest = self.digests.tuned(method, env)
        else:
            digest = self.digests.shared(method, env, self.pool(method, setting))
        return self.folder / "cells" / method / f"{env}.{setting}.{digest}.npz"

    def cells(self, method: str, envs: list[str], tracks: list[str]) -> dict[tuple[str, str], Path]:
        """By (task, setting): the tuned cells of `envs`, then each track's cells with its one setting."""
        keys = [(env, TUNED) for env in envs] + [(env, track) for track in tracks for env in self.pool(method, track)]
        return {key: self.cell(method, *key) for key in keys}

    def study(self, id: str) -> Path:
        return self.folder / "studies" / f"{id}.{self.digests.study(self.catalog.studies[id])}.json"

    def log(self, job: str) -> Path:
        return self.folder / "logs" / f"{job}.log"

    def stored_cells(self) -> Iterator[Path]:
        """Every cell on disk that today's catalogue and code would compute."""
        for method in self.catalog.methods.values():
            files = sorted((self.folder / "cells" / method.id).glob("*.*.*.npz"))
            fitting = self.fitting(method) if files else []
            for file in files:
                env, setting = file.name.split(".")[:2]
                wanted = env in fitting and setting in (TUNED, *method.tracks)
                if wanted and file == self.cell(method.id, env, setting):
                    yield file

    def stored_studies(self) -> dict[str, Path]:
        return {id: file for id in self.catalog.studies if (file := self.study(id)).is_file()}
