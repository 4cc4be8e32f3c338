import io
import zipfile

import pytest

from retro.storage.members import members
from tests.file_kit import put


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Река/川.txt", "utf-8"), ("Mühle/Café.txt", "utf-8"), ("Mühle/Café.txt", "cp437")],
)
def test_a_name_in_a_zip_needs_no_flag(tmp_path, name, encoding):
    stand_in = "x" * len(raw := name.encode(encoding))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(stand_in, "inside")
    (member,) = members(put(tmp_path / "a.zip", file.getvalue().replace(stand_in.encode(), raw)))
    assert (member.label, member.read(100)) == (name, b"inside")
