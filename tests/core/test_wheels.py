"""The lock installs with no compiler on each system that the README names."""

import tomllib
from itertools import product
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from packaging import tags

LOCK = tomllib.loads((Path(__file__).parents[2] / "uv.lock").read_text(encoding="utf-8"))


def debian_12(machine):
    return [*(f"manylinux_2_{glibc}_{machine}" for glibc in range(17, 37)), f"manylinux2014_{machine}"]


SYSTEMS = {
    "Debian 12, x86-64": ("linux", "Linux", "x86_64", debian_12("x86_64")),
    "Debian 12, arm64": ("linux", "Linux", "aarch64", debian_12("aarch64")),
    "macOS 13, Apple silicon": ("darwin", "Darwin", "arm64", [*tags.mac_platforms((13, 0), "arm64")]),
    "macOS 13, Intel": ("darwin", "Darwin", "x86_64", [*tags.mac_platforms((13, 0), "x86_64")]),
    "Windows, x86-64": ("win32", "Windows", "AMD64", ["win_amd64"]),
}


def needed(environment):
    """The locked packages that running Ownvoice needs."""
    found, waiting = {}, [{"name": "ownvoice"}]
    while waiting:
        wanted = waiting.pop()
        if "marker" in wanted and not Marker(wanted["marker"]).evaluate(environment):
            continue
        [package] = [
            each
            for each in LOCK["package"]
            if each["name"] == wanted["name"] and wanted.get("version", each["version"]) == each["version"]
        ]
        if package["name"] not in found:
            found[package["name"]] = package
            waiting += package.get("dependencies", [])
    return [package for name, package in found.items() if name != "ownvoice"]


NO_POCKETSPHINX = ("Debian 12, arm64", 12)


@pytest.mark.parametrize(("system", "minor"), sorted({*product(SYSTEMS, (11, 12, 13))} - {NO_POCKETSPHINX}))
def test_every_dependency_has_a_wheel(system, minor):
    platform, name, machine, platforms = SYSTEMS[system]
    environment = {"sys_platform": platform, "platform_system": name, "platform_machine": machine}
    environment |= {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
    usable = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), None, platforms),
    }
    packages = needed(environment)
    without = [
        f"{package['name']} {package['version']}"
        for package in packages
        if not any(
            usable & parse_wheel_filename(wheel["url"].rsplit("/")[-1])[3] for wheel in package.get("wheels", [])
        )
    ]
    assert len(packages) > 30
    assert not without, ", ".join(without)
