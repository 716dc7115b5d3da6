"""Whose house rules a page is about: a campaign's, or some that the club has saved by name."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias
from urllib.parse import quote, urlencode

from fastapi import Depends, Request, Response

from opsroom import api, rulesets
from opsroom.campaign_folder import Folder
from opsroom.campaign_folder.house_rules import USUAL_NAME
from opsroom.engine.rules.description import Description
from opsroom.engine.rules.house import in_force
from opsroom.engine.rules.house_text import Changes, Draft
from opsroom.web.access.request_context import RequestContext, TheFolder, context_of
from opsroom.web.hosting import own
from opsroom.web.responses import page
from opsroom.web.templating import render


class Rules(ABC):
    @property
    def can_be_edited(self) -> bool:
        return True

    @abstractmethod
    def described(self) -> Description: ...

    @abstractmethod
    def draft(self) -> Draft: ...

    @abstractmethod
    def change(self, changes: Changes, why: str) -> None: ...

    @abstractmethod
    def replace(self, text: str) -> None:
        """Take other house rules in place of all these."""

    @abstractmethod
    def url(self, *page: str, **query: object) -> str:
        """The address of the Rules page, or of a page below it."""

    @abstractmethod
    def page(self, template: str, **values: Any) -> Response: ...


@dataclass(frozen=True)
class OfACampaign(Rules):
    context: RequestContext

    @property
    def can_be_edited(self) -> bool:
        return self.context.has_powers

    def described(self) -> Description:
        with self.context.open() as campaign:
            return campaign.rules()

    def draft(self) -> Draft:
        with self.context.open() as campaign:
            return campaign._draft()

    def change(self, changes: Changes, why: str) -> None:
        with self.context.open() as campaign:
            campaign.set_entries(changes, why=why)

    def replace(self, text: str) -> None:
        with self.context.open() as campaign:
            campaign.set_house(text)

    def url(self, *page: str, **query: object) -> str:
        return self.context.url("rules", *page, **query)

    def page(self, template: str, **values: Any) -> Response:
        return page(template, self.context, whose=self, **values)


@dataclass(frozen=True)
class Saved(Rules):
    folder: Folder
    ruleset: str
    name: str
    """With no name the Rules page is as printed, and an edit goes to the usual name."""

    def described(self) -> Description:
        return api.rules(self.ruleset, house=self.draft().text if self.name else "")

    def draft(self) -> Draft:
        rules, text = rulesets.load(self.ruleset), ""
        if (name := self.name or USUAL_NAME) in self.folder.house_rules.choices(self.ruleset):
            text = self.folder.house_rules.text(self.ruleset, name)
        return Draft(rules, rules.rulebook, text, in_force(rules.rulebook, text))

    def change(self, changes: Changes, why: str) -> None:
        with self.folder.campaigns.lock:
            self.replace(self.draft().edited(changes))

    def replace(self, text: str) -> None:
        self.folder.house_rules.save(self.ruleset, self.name or USUAL_NAME, text)

    def url(self, *page: str, **query: object) -> str:
        path = "/".join([own("/rules"), self.ruleset, *(quote(part, safe="") for part in page)])
        name = self.name or (USUAL_NAME if page or query else "")
        kept = urlencode({key: value for key, value in ({"house": name} | query).items() if value})
        return f"{path}?{kept}" if kept else path

    def page(self, template: str, **values: Any) -> Response:
        return render(template, whose=self, **values)


def _whose(request: Request, folder: TheFolder, house: str = "") -> Rules:
    if ruleset := request.path_params.get("ruleset"):
        return Saved(folder, ruleset, house)
    return OfACampaign(context_of(request))


Whose: TypeAlias = Annotated[Rules, Depends(_whose)]
