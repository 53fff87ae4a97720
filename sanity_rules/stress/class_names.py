"""What the classes are called at tables that do not play in English."""

import re
import unicodedata

# German, Spanish, French and Portuguese, masculine and feminine, without accents.
_NAMES = {
    "Barbarian": "barbar barbarin barbaro barbara barbare",
    "Bard": "barde bardin bardo barda",
    "Cleric": "kleriker klerikerin clerigo cleriga clerc clergesse",
    "Druid": "druide druidin druida druidesse",
    "Fighter": "kampfer kampferin guerrero guerrera guerrier guerriere guerreiro guerreira",
    "Monk": "monch monchin monje monja moine moniale monge",
    "Paladin": "paladinin paladina paladine paladino",
    "Ranger": "waldlaufer waldlauferin explorador exploradora rodeur rodeuse "
    "patrulheiro patrulheira",
    "Rogue": "schurke schurkin picaro picara roublard roublarde ladino ladina",
    "Sorcerer": "zauberer zauberin hechicero hechicera ensorceleur ensorceleuse "
    "feiticeiro feiticeira",
    "Warlock": "hexenmeister hexenmeisterin brujo bruja occultiste bruxo bruxa",
    "Wizard": "magier magierin mago maga magicien magicienne",
}
_ENGLISH = {
    name: english for english, names in _NAMES.items() for name in (english.lower(), *names.split())
}


def classes_named(text: str) -> list[str]:
    """In English and in order, so that "Fighter/Rogue" has two and "Druide de la Lune" has one."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return [_ENGLISH[word] for word in re.findall("[a-z]+", unaccented.lower()) if word in _ENGLISH]
