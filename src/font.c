/* The basic font: ASCII, Cyrillic and the commonest accents. Its pixels are promised, so new glyphs
 * go in font_more.c. */
#include "glow_private/font.h"

/* clang-format off */

const glow_band glow_glyph_ascii[] = {
    {
        ROW(___,      X,        X_X,      _____,    __X__,    XX___,    _XX__,    X),
        ROW(___,      X,        X_X,      _X_X_,    _XXXX,    XX__X,    X__X_,    X),
        ROW(___,      X,        ___,      XXXXX,    X_X__,    ___X_,    X__X_,    _),
        ROW(___,      X,        ___,      _X_X_,    _XXX_,    __X__,    _XX__,    _),
        ROW(___,      X,        ___,      XXXXX,    __X_X,    _X___,    X_X_X,    _),
        ROW(___,      _,        ___,      _X_X_,    XXXX_,    X__XX,    X__X_,    _),
        ROW(___,      X,        ___,      _____,    __X__,    ___XX,    _XX_X,    _),
        ROW(___,      _,        ___,      _____,    _____,    _____,    _____,    _),
        ROW(___,      _,        ___,      _____,    _____,    _____,    _____,    _),
    }, {
        ROW(__X,      X__,      _____,    _____,    __,       ____,     _,        __X),
        ROW(_X_,      _X_,      __X__,    __X__,    __,       ____,     _,        __X),
        ROW(X__,      __X,      X_X_X,    __X__,    __,       ____,     _,        _X_),
        ROW(X__,      __X,      _XXX_,    XXXXX,    __,       XXXX,     _,        _X_),
        ROW(X__,      __X,      X_X_X,    __X__,    __,       ____,     _,        _X_),
        ROW(X__,      __X,      __X__,    __X__,    __,       ____,     _,        X__),
        ROW(_X_,      _X_,      _____,    _____,    _X,       ____,     X,        X__),
        ROW(__X,      X__,      _____,    _____,    _X,       ____,     _,        ___),
        ROW(___,      ___,      _____,    _____,    X_,       ____,     _,        ___),
    }, {
        ROW(_XXX_,    __X__,    _XXX_,    _XXX_,    ___X_,    XXXXX,    __XX_,    XXXXX),
        ROW(X___X,    _XX__,    X___X,    X___X,    __XX_,    X____,    _X___,    ____X),
        ROW(X___X,    __X__,    ____X,    ____X,    _X_X_,    XXXX_,    X____,    ___X_),
        ROW(X___X,    __X__,    __XX_,    __XX_,    X__X_,    ____X,    XXXX_,    ___X_),
        ROW(X___X,    __X__,    _X___,    ____X,    XXXXX,    ____X,    X___X,    __X__),
        ROW(X___X,    __X__,    X____,    X___X,    ___X_,    X___X,    X___X,    __X__),
        ROW(_XXX_,    _XXX_,    XXXXX,    _XXX_,    ___X_,    _XXX_,    _XXX_,    __X__),
        ROW(_____,    _____,    _____,    _____,    _____,    _____,    _____,    _____),
        ROW(_____,    _____,    _____,    _____,    _____,    _____,    _____,    _____),
    }, {
        ROW(_XXX_,    _XXX_,    _,        __,       ___,      ____,     ___,      _XXX_),
        ROW(X___X,    X___X,    _,        __,       __X,      ____,     X__,      X___X),
        ROW(X___X,    X___X,    X,        __,       _X_,      XXXX,     _X_,      ____X),
        ROW(_XXX_,    _XXXX,    _,        _X,       X__,      ____,     __X,      ___X_),
        ROW(X___X,    ____X,    _,        __,       _X_,      XXXX,     _X_,      __X__),
        ROW(X___X,    ___X_,    X,        __,       __X,      ____,     X__,      _____),
        ROW(_XXX_,    _XX__,    _,        _X,       ___,      ____,     ___,      __X__),
        ROW(_____,    _____,    _,        _X,       ___,      ____,     ___,      _____),
        ROW(_____,    _____,    _,        X_,       ___,      ____,     ___,      _____),
    }, {
        ROW(_XXXXX_,  _XXX_,    XXXX_,    _XXX_,    XXXX_,    XXXXX,    XXXXX,    _XXX_),
        ROW(X_____X,  X___X,    X___X,    X___X,    X___X,    X____,    X____,    X___X),
        ROW(X__XX_X,  X___X,    X___X,    X____,    X___X,    X____,    X____,    X____),
        ROW(X_X_X_X,  X___X,    XXXX_,    X____,    X___X,    XXXX_,    XXXX_,    X__XX),
        ROW(X_X_X_X,  XXXXX,    X___X,    X____,    X___X,    X____,    X____,    X___X),
        ROW(X__XXX_,  X___X,    X___X,    X___X,    X___X,    X____,    X____,    X___X),
        ROW(X______,  X___X,    XXXX_,    _XXX_,    XXXX_,    XXXXX,    X____,    _XXXX),
        ROW(_XXXX__,  _____,    _____,    _____,    _____,    _____,    _____,    _____),
        ROW(_______,  _____,    _____,    _____,    _____,    _____,    _____,    _____),
    }, {
        ROW(X___X,    XXX,      ___X,     X___X,    X___,     X_____X,  X___X,    _XXXX_),
        ROW(X___X,    _X_,      ___X,     X__X_,    X___,     XX___XX,  X___X,    X____X),
        ROW(X___X,    _X_,      ___X,     X_X__,    X___,     X_X_X_X,  XX__X,    X____X),
        ROW(XXXXX,    _X_,      ___X,     XX___,    X___,     X__X__X,  X_X_X,    X____X),
        ROW(X___X,    _X_,      ___X,     X_X__,    X___,     X_____X,  X__XX,    X____X),
        ROW(X___X,    _X_,      X__X,     X__X_,    X___,     X_____X,  X___X,    X____X),
        ROW(X___X,    XXX,      _XX_,     X___X,    XXXX,     X_____X,  X___X,    _XXXX_),
        ROW(_____,    ___,      ____,     _____,    ____,     _______,  _____,    ______),
        ROW(_____,    ___,      ____,     _____,    ____,     _______,  _____,    ______),
    }, {
        ROW(XXXX_,    _XXXX_,   XXXX_,    _XXX_,    XXXXX,    X___X,    X___X,    X_____X),
        ROW(X___X,    X____X,   X___X,    X___X,    __X__,    X___X,    X___X,    X_____X),
        ROW(X___X,    X____X,   X___X,    X____,    __X__,    X___X,    X___X,    X__X__X),
        ROW(XXXX_,    X____X,   XXXX_,    _XXX_,    __X__,    X___X,    X___X,    X__X__X),
        ROW(X____,    X____X,   X__X_,    ____X,    __X__,    X___X,    _X_X_,    X_X_X_X),
        ROW(X____,    X__X_X,   X___X,    X___X,    __X__,    X___X,    _X_X_,    X_X_X_X),
        ROW(X____,    _XXXX_,   X___X,    _XXX_,    __X__,    _XXX_,    __X__,    _X___X_),
        ROW(_____,    _____X,   _____,    _____,    _____,    _____,    _____,    _______),
        ROW(_____,    ______,   _____,    _____,    _____,    _____,    _____,    _______),
    }, {
        ROW(X___X,    X___X,    XXXXX,    XX,       X__,      XX,       __X__,    _____),
        ROW(X___X,    X___X,    ____X,    X_,       X__,      _X,       _X_X_,    _____),
        ROW(_X_X_,    X___X,    ___X_,    X_,       _X_,      _X,       X___X,    _____),
        ROW(__X__,    _X_X_,    __X__,    X_,       _X_,      _X,       _____,    _____),
        ROW(_X_X_,    __X__,    _X___,    X_,       _X_,      _X,       _____,    _____),
        ROW(X___X,    __X__,    X____,    X_,       __X,      _X,       _____,    _____),
        ROW(X___X,    __X__,    XXXXX,    X_,       __X,      _X,       _____,    _____),
        ROW(_____,    _____,    _____,    XX,       ___,      XX,       _____,    XXXXX),
        ROW(_____,    _____,    _____,    __,       ___,      __,       _____,    _____),
    }, {
        ROW(X_,       _____,    X____,    ____,     ____X,    _____,    __XX,     _____),
        ROW(_X,       _____,    X____,    ____,     ____X,    _____,    _X__,     _____),
        ROW(__,       _XXX_,    XXXX_,    _XXX,     _XXXX,    _XXX_,    XXXX,     _XXXX),
        ROW(__,       ____X,    X___X,    X___,     X___X,    X___X,    _X__,     X___X),
        ROW(__,       _XXXX,    X___X,    X___,     X___X,    XXXXX,    _X__,     X___X),
        ROW(__,       X___X,    X___X,    X___,     X___X,    X____,    _X__,     X___X),
        ROW(__,       _XXXX,    XXXX_,    _XXX,     _XXXX,    _XXX_,    _X__,     _XXXX),
        ROW(__,       _____,    _____,    ____,     _____,    _____,    ____,     ____X),
        ROW(__,       _____,    _____,    ____,     _____,    _____,    ____,     _XXX_),
    }, {
        ROW(X____,    X,        _X,       X___,     X_,       _______,  _____,    _____),
        ROW(X____,    _,        __,       X___,     X_,       _______,  _____,    _____),
        ROW(XXXX_,    X,        _X,       X__X,     X_,       XXX_XX_,  XXXX_,    _XXX_),
        ROW(X___X,    X,        _X,       X_X_,     X_,       X__X__X,  X___X,    X___X),
        ROW(X___X,    X,        _X,       XX__,     X_,       X__X__X,  X___X,    X___X),
        ROW(X___X,    X,        _X,       X_X_,     X_,       X__X__X,  X___X,    X___X),
        ROW(X___X,    X,        _X,       X__X,     _X,       X__X__X,  X___X,    _XXX_),
        ROW(_____,    _,        _X,       ____,     __,       _______,  _____,    _____),
        ROW(_____,    _,        X_,       ____,     __,       _______,  _____,    _____),
    }, {
        ROW(_____,    _____,    ____,     ____,     _X__,     _____,    _____,    _______),
        ROW(_____,    _____,    ____,     ____,     _X__,     _____,    _____,    _______),
        ROW(XXXX_,    _XXXX,    X_XX,     _XXX,     XXXX,     X___X,    X___X,    X_____X),
        ROW(X___X,    X___X,    XX__,     X___,     _X__,     X___X,    X___X,    X__X__X),
        ROW(X___X,    X___X,    X___,     _XX_,     _X__,     X___X,    _X_X_,    X__X__X),
        ROW(X___X,    X___X,    X___,     ___X,     _X__,     X___X,    _X_X_,    X__X__X),
        ROW(XXXX_,    _XXXX,    X___,     XXX_,     __XX,     _XXXX,    __X__,    _XX_XX_),
        ROW(X____,    ____X,    ____,     ____,     ____,     _____,    _____,    _______),
        ROW(X____,    ____X,    ____,     ____,     ____,     _____,    _____,    _______),
    }, {
        ROW(_____,    _____,    _____,    __X,      X,        X__,      _____,    XXXXX),
        ROW(_____,    _____,    _____,    _X_,      X,        _X_,      _____,    X___X),
        ROW(X___X,    X___X,    XXXXX,    _X_,      X,        _X_,      _X___,    X___X),
        ROW(_X_X_,    X___X,    ___X_,    X__,      X,        __X,      X_X_X,    X___X),
        ROW(__X__,    X___X,    __X__,    _X_,      X,        _X_,      ___X_,    X___X),
        ROW(_X_X_,    X___X,    _X___,    _X_,      X,        _X_,      _____,    X___X),
        ROW(X___X,    _XXXX,    XXXXX,    _X_,      X,        _X_,      _____,    XXXXX),
        ROW(_____,    ____X,    _____,    __X,      X,        X__,      _____,    _____),
        ROW(_____,    _XXX_,    _____,    ___,      _,        ___,      _____,    _____),
    },
};

static const glow_band bands[] = {
    {
        ROW(XXXXX,    XXXXX,    ____X,    __XXX_,   _XXX_,    X__X__X,  X___X,    __XXX),
        ROW(X____,    X____,    XXXXX,    _X__X_,   X___X,    X__X__X,  X___X,    _X__X),
        ROW(X____,    X____,    X____,    _X__X_,   X____,    _X_X_X_,  X__XX,    _X__X),
        ROW(XXXX_,    X____,    X____,    _X__X_,   XXXX_,    __XXX__,  X_X_X,    _X__X),
        ROW(X___X,    X____,    X____,    _X__X_,   X____,    _X_X_X_,  XX__X,    _X__X),
        ROW(X___X,    X____,    X____,    _X__X_,   X___X,    X__X__X,  X___X,    _X__X),
        ROW(XXXX_,    X____,    X____,    XXXXXX,   _XXX_,    X__X__X,  X___X,    X___X),
        ROW(_____,    _____,    _____,    X____X,   _____,    _______,  _____,    _____),
        ROW(_____,    _____,    _____,    ______,   _____,    _______,  _____,    _____),
    }, {
        ROW(XXXXX,    X___X,    ___X___,  X___X_,   X___X,    X__X__X,  X__X__X,  XX____),
        ROW(X___X,    X___X,    _XXXXX_,  X___X_,   X___X,    X__X__X,  X__X__X,  _X____),
        ROW(X___X,    X___X,    X__X__X,  X___X_,   X___X,    X__X__X,  X__X__X,  _X____),
        ROW(X___X,    _XXXX,    X__X__X,  X___X_,   _XXXX,    X__X__X,  X__X__X,  _XXXX_),
        ROW(X___X,    ____X,    X__X__X,  X___X_,   ____X,    X__X__X,  X__X__X,  _X___X),
        ROW(X___X,    X___X,    _XXXXX_,  X___X_,   ____X,    X__X__X,  X__X__X,  _X___X),
        ROW(X___X,    _XXX_,    ___X___,  XXXXXX,   ____X,    XXXXXXX,  XXXXXXX,  _XXXX_),
        ROW(_____,    _____,    _______,  _____X,   _____,    _______,  ______X,  ______),
        ROW(_____,    _____,    _______,  ______,   _____,    _______,  _______,  ______),
    }, {
        ROW(X_____X,  X____,    _XXX_,    X__XXX_,  _XXXX,    __XXX,    _____,    ____),
        ROW(X_____X,  X____,    X___X,    X_X___X,  X___X,    _X___,    _____,    ____),
        ROW(X_____X,  X____,    ____X,    X_X___X,  X___X,    X____,    XXXX_,    XXXX),
        ROW(XXXX__X,  XXXX_,    _XXXX,    XXX___X,  _XXXX,    XXXX_,    X___X,    X___),
        ROW(X___X_X,  X___X,    ____X,    X_X___X,  _X__X,    X___X,    XXXX_,    X___),
        ROW(X___X_X,  X___X,    X___X,    X_X___X,  X___X,    X___X,    X___X,    X___),
        ROW(XXXX__X,  XXXX_,    _XXX_,    X__XXX_,  X___X,    _XXX_,    XXXX_,    X___),
        ROW(_______,  _____,    _____,    _______,  _____,    _____,    _____,    ____),
        ROW(_______,  _____,    _____,    _______,  _____,    _____,    _____,    ____),
    }, {
        ROW(____,     ______,   ____,     _______,  ____,     _____,    ____,     _____),
        ROW(___X,     ______,   ____,     _______,  ____,     _____,    ____,     _____),
        ROW(XXXX,     __XXX_,   _XXX,     X__X__X,  XXX_,     X___X,    X__X,     __XXX),
        ROW(X___,     _X__X_,   X___,     _X_X_X_,  ___X,     X__XX,    X_X_,     _X__X),
        ROW(X___,     _X__X_,   XXX_,     __XXX__,  _XX_,     X_X_X,    XX__,     _X__X),
        ROW(X___,     _X__X_,   X___,     _X_X_X_,  ___X,     XX__X,    X_X_,     _X__X),
        ROW(X___,     XXXXXX,   _XXX,     X__X__X,  XXX_,     X___X,    X__X,     X___X),
        ROW(____,     X____X,   ____,     _______,  ____,     _____,    ____,     _____),
        ROW(____,     ______,   ____,     _______,  ____,     _____,    ____,     _____),
    }, {
        ROW(_____,    _____,    _____,    _____,    _______,  ______,   _____,    _______),
        ROW(_____,    _____,    _____,    _____,    ___X___,  ______,   _____,    _______),
        ROW(X___X,    X___X,    XXXXX,    XXXXX,    _XXXXX_,  X___X_,   X___X,    X__X__X),
        ROW(XX_XX,    X___X,    X___X,    __X__,    X__X__X,  X___X_,   X___X,    X__X__X),
        ROW(X_X_X,    XXXXX,    X___X,    __X__,    X__X__X,  X___X_,   _XXXX,    X__X__X),
        ROW(X___X,    X___X,    X___X,    __X__,    X__X__X,  X___X_,   ____X,    X__X__X),
        ROW(X___X,    X___X,    X___X,    __X__,    _XXXXX_,  XXXXXX,   ____X,    XXXXXXX),
        ROW(_____,    _____,    _____,    _____,    ___X___,  _____X,   _____,    _______),
        ROW(_____,    _____,    _____,    _____,    ___X___,  ______,   _____,    _______),
    }, {
        ROW(_______,  _____,    ______,   ____,     ____,     ______,   _____,    _XX_),
        ROW(_______,  _____,    ______,   ____,     ____,     ______,   _____,    X__X),
        ROW(X__X__X,  XX___,    X____X,   X___,     XXX_,     X__XX_,   _XXXX,    X__X),
        ROW(X__X__X,  _X___,    X____X,   X___,     ___X,     X_X__X,   X___X,    _XX_),
        ROW(X__X__X,  _XXX_,    XXX__X,   XXX_,     _XXX,     XXX__X,   _XXXX,    ____),
        ROW(X__X__X,  _X__X,    X__X_X,   X__X,     ___X,     X_X__X,   _X__X,    ____),
        ROW(XXXXXXX,  _XXX_,    XXX__X,   XXX_,     XXX_,     X__XX_,   X___X,    ____),
        ROW(______X,  _____,    ______,   ____,     ____,     ______,   _____,    ____),
        ROW(_______,  _____,    ______,   ____,     ____,     ______,   _____,    ____),
    }, {
        ROW(_XX__,    XX_,      _XX,      XXXX,     X_X,      X_X,      _X_,      ___),
        ROW(X__X_,    ___,      ___,      ____,     _X_,      ___,      X_X,      ___),
        ROW(X__X_,    ___,      ___,      ____,     ___,      ___,      ___,      ___),
        ROW(X_X__,    ___,      ___,      ____,     ___,      ___,      ___,      ___),
        ROW(X__X_,    ___,      ___,      ____,     ___,      ___,      ___,      ___),
        ROW(X___X,    ___,      ___,      ____,     ___,      ___,      ___,      ___),
        ROW(X_XX_,    ___,      ___,      ____,     ___,      ___,      ___,      ___),
        ROW(_____,    ___,      ___,      ____,     ___,      ___,      ___,      _X_),
        ROW(_____,    ___,      ___,      ____,     ___,      ___,      ___,      XX_),
    },
};

/* A line for each band. The last has the combining accents. */
static const uint_least16_t drawn[] =
    u"БГҐДЄЖИЛ"
    u"ПУФЦЧШЩЪ"
    u"ЫЬЭЮЯбвг"
    u"ґдєжзикл"
    u"мнптфцчш"
    u"щъыьэюя°"
    u"ß\u0300\u0301\u0303\u0306\u0308\u0302\u0327";

static const uint_least16_t borrowed[] =
    u"АAВBЕEЗ3ІIКKМMНHОOРPСCТTХXаaеeіiоoрpсcуyхx"
    u"\t \u00a0 ’'ʼ'“\"”\"«<»>–-—-"
    u"\u0300 ÀAÈEàaèeìiòoùu"
    u"\u0301 ÁAÉEÍIÓOÚUáaéeíióoúuýy"
    u"\u0302 ÊEâaêeîiôoûu"
    u"\u0303 ÑNãañnõo"
    u"\u0306 ЎУЙИйиўy"
    u"\u0308 ÄAÖOÜUЁEЇIäaëeïiöoüuёeїi"
    u"\u0327 ÇCçc";

/* clang-format on */

static const glow_blank blanks[] = {{'\r', '\r', GLOW_INVISIBLE}, {0}};

const glow_font glow_text_font = {bands, drawn, borrowed, blanks, NULL};
