"""Checks files against ParlaMint's own schemas, which are not ours to ship."""

from functools import cache

from lxml import etree


@cache
def _schema(shared, root):
    return etree.RelaxNG(etree.parse(shared / "parlamint" / "schema" / f"ParlaMint-{root}.rng"))


def schema_errors(shared, files):
    """What is wrong with the XML files among `files`, given as name and content."""
    errors = []
    for name, content in files.items():
        if name.endswith(".xml"):
            root = etree.fromstring(content)
            schema = _schema(shared, etree.QName(root).localname)
            errors += [] if schema.validate(root) else [f"{name}: {schema.error_log}"]
    return errors
