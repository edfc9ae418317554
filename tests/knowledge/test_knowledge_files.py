import pytest

from proofprobe.knowledge.files import read_triplets, read_verbocean, read_words

EXPECTED = [("café", "hypernym", "eating_place"), ("nan", "derivationally-related", "null")]
LAYOUTS = [
    "café\thypernym\teating place\nnan\tderivationally-related\tnull",
    "# subject relation object\ncafé hypernym eating_place\nnan derivationally_related null\n",
    'Subject,Relation,Object\r\n"Café", Hypernyms,"Eating place"\r\n,,\r\n'
    "NaN,derivationally related,NULL\r\n",
    "My triplets;;;\r\rnote;object;subject;relation\rsure, really;eating place;café;hypernym\r"
    ";null;nan;derivationally-related\r",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("text", LAYOUTS)
def test_triplet_files_are_read_as_they_are_saved(tmp_path, text, encoding):
    (tmp_path / "own").write_bytes(text.encode(encoding))
    assert read_triplets(tmp_path / "own") == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,synonym,b\nwheel,part-of,car\n", "line 2.*part-of.*The relations are"),
        ("wheel,part-of,car\na,synonym,b\n", "line 1"),
        ("a,synonym,b\n\nc,antonym\n", "line 3"),
        ("", "holds no triplets"),
    ],
)
def test_a_bad_triplet_is_named_and_never_dropped(tmp_path, text, message):
    (tmp_path / "own").write_text(text)
    with pytest.raises(ValueError, match=message):
        read_triplets(tmp_path / "own")


def test_word_lists_keep_the_first_cell(tmp_path):
    path = tmp_path / "words"
    path.write_text('# mine\r\nNaN\t12\r\n\r\n"Ice cream",3\r\n dog \r\n', encoding="utf-16")
    assert read_words(path) == {"nan", "ice_cream", "dog"}
    path.write_text("\n")
    with pytest.raises(ValueError, match="is empty"):
        read_words(path)


def test_only_verboceans_similar_rows_count(tmp_path):
    path = tmp_path / "verbs"
    path.write_text("### notice\nzig [similar] zag off :: 9.5\nzig [opposite-of] zog :: 8.0\n")
    assert read_verbocean(path) == [("zig", "synonym", "zag_off")]
