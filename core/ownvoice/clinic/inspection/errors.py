"""A correction or an exchange of files that is refused."""

from ownvoice.errors import OwnvoiceError


class InspectionError(OwnvoiceError):
    """It keeps its sentence apart from the values in it, so that a window can translate the sentence."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template, self.values = template, values
