"""Writing a log file and its backup anew. Only a repair does."""

from collections.abc import Sequence

from campaign_data.records import Document
from campaign_data.storage import backups
from campaign_data.storage.documents import as_file, as_lines
from campaign_data.storage.files import write_atomically
from campaign_data.storage.folder import Folder


def rewrite(folder: Folder, index: int, documents: Sequence[Document]) -> None:
    """The header comes first."""
    lines, numbers = as_lines(documents), [each["number"] for each in documents[1:]]
    folder.log(index).parent.mkdir(exist_ok=True)
    write_atomically(folder.log(index), as_file(lines, numbers))
    rewrite_backup(folder, index, lines, documents[0].get("format", 1))


def rewrite_backup(folder: Folder, index: int, lines: Sequence[bytes], form: int) -> None:
    backups.rewrite(folder, index, lines, compressed=form > 1)
