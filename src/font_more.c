/* What paragraphs add to the basic font: common signs, and the Latin letters in widest use. To
 * change a glyph, edit its picture. */
#include "glow_private/font.h"

/* clang-format off */

static const glow_band bands[] = {
    {
        ROW(_,        __XX_,    X___X,    _XXX,     _XXXXX_,  __X__,    _,        _____),
        ROW(_,        _X__X,    _X_X_,    X___,     X_____X,  __X__,    _,        _____),
        ROW(X,        _X___,    __X__,    _XX_,     X__XX_X,  XXXXX,    _,        __X__),
        ROW(_,        XXXX_,    XXXXX,    X__X,     X_X___X,  __X__,    X,        _____),
        ROW(X,        _X___,    __X__,    X__X,     X__XX_X,  __X__,    _,        __X__),
        ROW(X,        _X___,    XXXXX,    _XX_,     X_____X,  _____,    _,        _X___),
        ROW(X,        XXXXX,    __X__,    ___X,     _XXXXX_,  XXXXX,    _,        X____),
        ROW(X,        _____,    _____,    XXX_,     _______,  _____,    _,        X___X),
        ROW(X,        _____,    _____,    ____,     _______,  _____,    _,        _XXX_),
    }, {
        ROW(_XXXXXX,  _XXXX_,   _____,    _XXXX_X,  X____,    _______,  _XX_X,    _____),
        ROW(X__X___,  _X___X,   X___X,    X____X_,  XXXX_,    _______,  ___X_,    __X__),
        ROW(X__X___,  _X___X,   _X_X_,    X___X_X,  X___X,    _XX_XX_,  __X_X,    _____),
        ROW(XXXXXX_,  XXXX_X,   __X__,    X__X__X,  X___X,    ___X__X,  _XXXX,    XXXXX),
        ROW(X__X___,  _X___X,   _X_X_,    X_X___X,  X___X,    _XXXXXX,  X___X,    _____),
        ROW(X__X___,  _X___X,   X___X,    _X____X,  XXXX_,    X__X___,  X___X,    __X__),
        ROW(X__XXXX,  _XXXX_,   _____,    X_XXXX_,  X____,    _XX_XXX,  _XXX_,    _____),
        ROW(_______,  ______,   _____,    _______,  _____,    _______,  _____,    _____),
        ROW(_______,  ______,   _____,    _______,  _____,    _______,  _____,    _____),
    }, {
        ROW(_____,    X____,    ____X_X,  ____X_,   _,        X__X,     X_X,      _X___),
        ROW(____X,    X____,    ____X_X,  __XXXX,   _,        X__X,     X_X,      _X___),
        ROW(_XXX_,    XXXX_,    _XXXX__,  ____X_,   X,        X___,     X__,      _X_X_),
        ROW(X__XX,    X___X,    X___X__,  _XXXX_,   X,        X___,     X__,      _XX__),
        ROW(X_X_X,    X___X,    X___X__,  X___X_,   X,        X___,     X__,      XX___),
        ROW(XX__X,    X___X,    X___X__,  X___X_,   X,        X___,     X__,      _X___),
        ROW(_XXX_,    XXXX_,    _XXXX__,  _XXXX_,   X,        XXXX,     _X_,      _XXXX),
        ROW(X____,    X____,    _______,  ______,   _,        ____,     ___,      _____),
        ROW(_____,    X____,    _______,  ______,   _,        ____,     ___,      _____),
    }, {
        ROW(_X_,      _XXXXXX,  _______,  _X__X,    __X__,    __X__,    ___,      ___),
        ROW(_X_,      X__X___,  _______,  _X__X,    _X_X_,    _X_X_,    ___,      ___),
        ROW(_XX,      X__X___,  _XX_XX_,  XXX__,    __X__,    __X__,    ___,      XXX),
        ROW(_X_,      X__XXX_,  X__X__X,  _X___,    X___X,    X___X,    ___,      XXX),
        ROW(XX_,      X__X___,  X__XXXX,  _X___,    X___X,    X___X,    ___,      XXX),
        ROW(_X_,      X__X___,  X__X___,  _X___,    X___X,    X___X,    ___,      ___),
        ROW(__X,      _XXXXXX,  _XX_XXX,  __XX_,    _XXX_,    _XXXX,    X_X,      ___),
        ROW(___,      _______,  _______,  _____,    _____,    _____,    X_X,      ___),
        ROW(___,      _______,  _______,  _____,    _____,    _____,    ___,      ___),
    }, {
        ROW(_____,    __XXX,    XXX_X_X,  _______,  __X__,    _______,  __X__,    ___X___),
        ROW(_____,    _X___,    _X__XXX,  __X____,  _XXX_,    ____X__,  __X__,    ___X___),
        ROW(_____,    XXXX_,    _X__X_X,  _X_____,  X_X_X,    _____X_,  __X__,    XXXXXXX),
        ROW(_____,    _X___,    _______,  XXXXXXX,  __X__,    XXXXXXX,  __X__,    _XXXXX_),
        ROW(_____,    XXXX_,    _______,  _X_____,  __X__,    _____X_,  X_X_X,    __XXX__),
        ROW(_____,    _X___,    _______,  __X____,  __X__,    ____X__,  _XXX_,    _XX_XX_),
        ROW(X_X_X,    __XXX,    _______,  _______,  __X__,    _______,  __X__,    _X___X_),
        ROW(_____,    _____,    _______,  _______,  _____,    _______,  _____,    _______),
        ROW(_____,    _____,    _______,  _______,  _____,    _______,  _____,    _______),
    }, {
        ROW(_______,  X,        XXX,      XX_XX,    X_X,      __,       _____,    _),
        ROW(_XX_XX_,  _,        X_X,      _____,    _X_,      __,       _____,    _),
        ROW(XXXXXXX,  _,        ___,      _____,    ___,      __,       _____,    _),
        ROW(XXXXXXX,  _,        ___,      _____,    ___,      __,       _____,    _),
        ROW(_XXXXX_,  _,        ___,      _____,    ___,      __,       _____,    _),
        ROW(__XXX__,  _,        ___,      _____,    ___,      __,       _____,    _),
        ROW(___X___,  _,        ___,      _____,    ___,      __,       _____,    _),
        ROW(_______,  _,        ___,      _____,    ___,      _X,       ___X_,    _),
        ROW(_______,  _,        ___,      _____,    ___,      X_,       ___XX,    _),
    },
};

/* A line for each band. */
static const uint_least16_t drawn[] =
    u"¡£¥§©±·¿"
    u"ÆÐ×ØÞæð÷"
    u"øþďđıĽľŁ"
    u"łŒœťŮů„•"
    u"…€™←↑→↓★"
    u"♥\u0307\u030a\u030b\u030c\u0326\u0328";

static const uint_least16_t borrowed[] =
    u"ĐÐ‘'‚,‹<›>‐-‑-−-❤♥⭐★"
    u"\u0300 ÌIÒOÙU"
    u"\u0301 ÝYĆCćcŃNńnŚSśsŹZźz"
    u"\u0302 ÂAÎIÔOÛU"
    u"\u0303 ÃAÕO"
    u"\u0306 ĂAăaĞGğg"
    u"\u0307 İIŻZżz"
    u"\u0308 ËEÏIÿy"
    u"\u030a ÅAåaŮUůu"
    u"\u030b ŐOőoŰUűu"
    u"\u030c ČCčcĎDďdĚEěeĽLľlŇNňnŘRřrŠSšsŤTťtŽZžz"
    u"\u0326 ȘSșsȚTțt"
    u"\u0327 ŞSşs"
    u"\u0328 ĄAąaĘEęe";

enum { NO_BREAK_SPACE = 0xa0 };

/* The invisible ones are Unicode's Default_Ignorable_Code_Point. */
static const glow_blank blanks[] = {
    {'\t',    '\t',    ' '},
    {'\v',    '\f',    '\n'},
    {'\r',    '\r',    ' '},
    {0x85,    0x85,    '\n'},
    {0xad,    0xad,    GLOW_INVISIBLE},
    {0x34f,   0x34f,   GLOW_INVISIBLE},
    {0x61c,   0x61c,   GLOW_INVISIBLE},
    {0x115f,  0x1160,  GLOW_INVISIBLE},
    {0x1680,  0x1680,  ' '},
    {0x17b4,  0x17b5,  GLOW_INVISIBLE},
    {0x180b,  0x180f,  GLOW_INVISIBLE},
    {0x2007,  0x2007,  NO_BREAK_SPACE},
    {0x2000,  0x200a,  ' '},
    {0x2028,  0x2029,  '\n'},
    {0x200b,  0x200f,  GLOW_INVISIBLE},
    {0x202a,  0x202e,  GLOW_INVISIBLE},
    {0x202f,  0x202f,  NO_BREAK_SPACE},
    {0x205f,  0x205f,  ' '},
    {0x2060,  0x206f,  GLOW_INVISIBLE},
    {0x3000,  0x3000,  ' '},
    {0x3164,  0x3164,  GLOW_INVISIBLE},
    {0xfe00,  0xfe0f,  GLOW_INVISIBLE},
    {0xfeff,  0xfeff,  GLOW_INVISIBLE},
    {0xffa0,  0xffa0,  GLOW_INVISIBLE},
    {0xfff0,  0xfff8,  GLOW_INVISIBLE},
    {0x1bca0, 0x1bca3, GLOW_INVISIBLE},
    {0x1d173, 0x1d17a, GLOW_INVISIBLE},
    {0xe0000, 0xe0fff, GLOW_INVISIBLE},
    {0},
};

/* clang-format on */

#ifdef GLOW_SMALL_FONT
const glow_font glow_paragraph_font = {bands, drawn, borrowed, blanks, &glow_text_font};
#else
const glow_font glow_paragraph_font = {bands, drawn, borrowed, blanks, &glow_paragraph_rest};
#endif
