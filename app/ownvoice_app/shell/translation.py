"""Choosing the window's language."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ownvoice.translation import LANGUAGES, use_language


def install_language(application: QCoreApplication, choice: str) -> str:
    """Switch to a language, or to the system's if `choice` is not one. Returns the code of the one in use."""
    wanted = [choice, *(name[:2] for name in QLocale.system().uiLanguages()), "en"]
    code = next(code for code in wanted if code in LANGUAGES)
    use_language(code)
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
        old.setParent(None)
    qt_own = QTranslator(application)
    if qt_own.load(str(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)) / f"qtbase_{code}.qm")):
        application.installTranslator(qt_own)
    return code
