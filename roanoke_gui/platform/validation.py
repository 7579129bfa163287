"""Checking a small stored file against its dataclass."""

from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

from pydantic import Field, create_model

from rules.content.model import Id, Model, Version, Whole

# What the annotations may name without importing it.
_NAMES = {"Field": Field, "Id": Id, "Version": Version, "Whole": Whole}


@cache
def model_of(shape: Any) -> type[Model]:
    hints, defaults = get_type_hints(shape, localns=_NAMES, include_extras=True), shape()
    members: dict[str, Any] = {
        field.name: (hints[field.name], getattr(defaults, field.name)) for field in fields(shape)
    }
    return create_model(shape.__name__, __base__=Model, **members)
