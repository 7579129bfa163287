"""What every pydantic model of a file has in common."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from rules.text.language import _


class Model(BaseModel):
    # Validators are built on first use, which keeps them out of the time to the title menu.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = cls.model_fields
        return {key: value for key, value in data.items() if value is not None or key not in known}


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(_("must be a whole number"))
    return value


Whole = Annotated[int, BeforeValidator(_not_a_truth_value)]
Count = Annotated[Whole, Field(ge=1, le=30)]
Price = Annotated[Whole, Field(ge=0, le=30)]
Change = Annotated[Whole, Field(ge=-30, le=30)]
Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
Name = Annotated[str, Field(min_length=1, max_length=40)]
