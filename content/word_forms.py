"""Matching a word whatever its ending, in English, Polish and Portuguese at once.

A stemmer for each language would need the language, and the accents that people leave out.
"""

from content.folding import fold

_SHORTEST_STEM = 4


def _words(*lists: str) -> frozenset[str]:
    return frozenset(" ".join(lists).split())


_ENDINGS = _words(
    "s es ed ing er ers y ies",
    """a e i o u y ie ia iu ii em om ow ach ami owi owie ej ego emu ym im ych ich ymi imi
    ac ic yc ec am asz aja uje uja ujesz owac anie ania aniu enie enia eniu owanie owania owaniu""",
    "as os ar er ir am ou ei ado ada ados adas ido ida idos idas ando endo ao oes amento mento",
)
# Words that only make a question of the rest.
_FILLERS = _words(
    """a about an and any are at be by can could do does each for from get happens have how i if
    in is it its many may me mean means much my of on or rule rules s the their there this
    through to we what when where which who why with work works you your""",
    """a albo co czy dla do dziala dzialaja gdy gdzie i ile ilu jak jaka jaki jakie jest kiedy
    kto lub ma mam moge moj moja moje mozna na o od oraz po przez przy sa sie sobie to u w we z za
    zasada zasady ze""",
    """a ao aos as com como da das de do dos e em eu faz funciona funcionam ha meu minha na nas no
    nos o onde os ou para pela pelo pode por posso pra quais qual quando quantas quanto quantos
    que quem regra regras sao se tem tenho um uma""",
)


def meaningful_words(text: str) -> list[str]:
    """A text's words, folded, without repeats and without those like "how" and "the"."""
    return [word for word in dict.fromkeys(fold(text).split()) if word not in _FILLERS]


def stems(word: str) -> frozenset[str]:
    """A folded word, and all that it may be without an ending. Forms of one word share a stem."""
    cuts = range(_SHORTEST_STEM, len(word))
    plural = [word[:-1]] if len(word) == _SHORTEST_STEM and word.endswith("s") else []
    return frozenset([word, *plural, *(word[:at] for at in cuts if word[at:] in _ENDINGS)])
