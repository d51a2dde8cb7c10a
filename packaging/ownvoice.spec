# PyInstaller's recipe for all three systems. `build.py` runs it.

import json
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

HERE, WORK = Path(SPECPATH), Path(workpath).parent
# Optional imports of our libraries that Ownvoice never reaches.
UNUSED_MODULES = [
    "PIL.AvifImagePlugin", "PIL.ImageCms", "PIL.ImageTk", "PySide6.QtNetwork", "curses",
    "hf_xet", "onnx.reference", "readline", "setuptools", "tkinter",
]
# Every Linux desktop has these, and its own drivers, sound plug-ins and font libraries may need newer ones than ours.
FROM_THE_SYSTEM = [
    "asound", "brotlicommon", "brotlidec", "cap", "dbus-1", "expat", "fontconfig", "freetype", "gcc_s", "gcrypt",
    "glib-2.0", "gpg-error", "gthread-2.0", "lz4", "lzma", "mvec", "pcre2-8", "png16", "stdc++", "systemd", "uuid",
    "X11", "X11-xcb", "z", "zstd",
]
WITH_DATA = [
    "ownvoice", "ownvoice_app", "ownvoice_resources", "emoji", "espeakng_loader", "matplotlib_fontja", "pocketsphinx",
    "pyopenjtalk", "sudachidict_core", "sudachipy",
]
MICROPHONE = "Ownvoice listens to your speech to make it clearer. Recordings stay on this computer."

found = Analysis(
    [str(HERE / "launch.py")],
    # Commands, pages and languages are imported by name.
    hiddenimports=[
        *collect_submodules("ownvoice"),
        *collect_submodules("ownvoice_app"),
        "ownvoice_resources",
        "matplotlib_fontja",
        *(name for package in ("pyopenjtalk", "sudachipy", "wakepy") for name in collect_submodules(package)),
        "sudachidict_core",
    ],
    binaries=collect_dynamic_libs("espeakng_loader"),
    datas=[
        *copy_metadata("ownvoice"),
        *(
            file
            for package in WITH_DATA
            for file in collect_data_files(package)
        ),
    ],
    excludes=UNUSED_MODULES,
    hooksconfig={"matplotlib": {"backends": ["Agg", "QtAgg"]}},
)
binaries = [entry for entry in found.binaries if entry[0].split(".so.")[0].removeprefix("lib") not in FROM_THE_SYSTEM]
sources = [source for _, source, kind in (*found.pure, *binaries, *found.datas) if source and kind != "SYMLINK"]
(WORK / "sources.json").write_text(json.dumps(sources), encoding="utf-8")
modules = PYZ(found.pure)


def program(name, *, console):
    return EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=None if sys.platform == "linux" else str(WORK / "ownvoice.png"),
        entitlements_file=str(HERE / "macos" / "entitlements.plist"),
    )


programs = [program("ownvoice", console=sys.platform == "linux")]
if sys.platform == "win32":  # There a program has a console always or never.
    programs.append(program("ownvoice-cli", console=True))
folder = COLLECT(*programs, binaries, found.datas, name="Ownvoice", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [("ja.lproj/InfoPlist.strings", str(HERE / "macos" / "ja.lproj" / "InfoPlist.strings"), "DATA")],
        name="Ownvoice.app",
        icon=str(WORK / "ownvoice.png"),
        version=version("ownvoice"),
        bundle_identifier="org.ownvoice.Ownvoice",
        info_plist={"NSMicrophoneUsageDescription": MICROPHONE, "CFBundleLocalizations": ["en", "ja"]},
    )
