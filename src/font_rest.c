/* Greek, and the rest of Latin-1 and Latin Extended-A, which GLOW_SMALL_FONT leaves out of
 * paragraphs. To change a glyph, edit its picture. */
#include "glow_private/font.h"

/* clang-format off */

static const glow_band bands[] = {
    {
        ROW(_____,    _____,    X,        _XX,      _____,    _XXXXX_,  XX_,      XX_),
        ROW(__X__,    X___X,    X,        X_X,      _____,    X_____X,  __X,      __X),
        ROW(_XXXX,    _XXX_,    X,        _XX,      _____,    X_XX__X,  _X_,      _X_),
        ROW(X_X__,    _X_X_,    _,        ___,      XXXXX,    X_X_X_X,  X__,      __X),
        ROW(X_X__,    _XXX_,    _,        XXX,      ____X,    X_XX__X,  XXX,      XX_),
        ROW(X_X__,    X___X,    X,        ___,      ____X,    X_X_X_X,  ___,      ___),
        ROW(_XXXX,    _____,    X,        ___,      _____,    X_____X,  ___,      ___),
        ROW(__X__,    _____,    X,        ___,      _____,    _XXXXX_,  ___,      ___),
        ROW(_____,    _____,    _,        ___,      _____,    _______,  ___,      ___),
    }, {
        ROW(_XXXX,    _X,       _X_,      _X_____,  _X_____,  XXX____,  ___X_,    _X___X_),
        ROW(XXX_X,    XX,       X_X,      XX____X,  XX____X,  _XX___X,  __X__,    XXXXXXX),
        ROW(XXX_X,    _X,       _X_,      _X___X_,  _X___X_,  __X__X_,  _XXXX,    _X___X_),
        ROW(_XX_X,    _X,       ___,      _X__X__,  _X__X__,  XX__X__,  X___X,    _XXXXX_),
        ROW(__X_X,    _X,       XXX,      ___X___,  ___X___,  ___X___,  X___X,    _X___X_),
        ROW(__X_X,    __,       ___,      __X_X_X,  __X_XX_,  __X_X_X,  X___X,    _X___X_),
        ROW(__X_X,    __,       ___,      _X__X_X,  _X____X,  _X__X_X,  _XXXX,    _X___X_),
        ROW(_____,    __,       ___,      X___XXX,  X____X_,  X___XXX,  ____X,    _______),
        ROW(_____,    __,       ___,      ______X,  ____XXX,  ______X,  _XXX_,    _______),
    }, {
        ROW(_X____,   XXX,      _X,       X___X,    X_X,      X___,     X__,      X______),
        ROW(XXXX__,   _X_,      __,       X___X,    ___,      X___,     X__,      X______),
        ROW(_X____,   _X_,      _X,       X___X,    X_X,      X___,     X__,      __XXXX_),
        ROW(_XXXX_,   _X_,      _X,       X___X,    X_X,      X_X_,     X_X,      __X___X),
        ROW(_X___X,   _X_,      _X,       ____X,    X_X,      X___,     X__,      __X___X),
        ROW(_X___X,   _X_,      _X,       X___X,    X_X,      X___,     X__,      __X___X),
        ROW(_X___X,   XXX,      _X,       _XXX_,    X_X,      XXXX,     _X_,      __X___X),
        ROW(______,   _X_,      X_,       _____,    __X,      ____,     ___,      _______),
        ROW(______,   _XX,      XX,       _____,    _X_,      ____,     ___,      _______),
    }, {
        ROW(X___X,    _____,    XXXXX,    _X__,     _XX,      X__XXX_,  X_XXXXX,  X_X___X),
        ROW(X___X,    _____,    __X__,    _X__,     X__,      X_X___X,  X_X____,  X_X___X),
        ROW(XX__X,    XXXX_,    __X__,    XXXX,     X__,      __X___X,  __X____,  __X___X),
        ROW(X_X_X,    X___X,    _XXX_,    _X__,     X__,      __X___X,  __XXXX_,  __XXXXX),
        ROW(X__XX,    X___X,    __X__,    XXX_,     X__,      __XXXXX,  __X____,  __X___X),
        ROW(X___X,    X___X,    __X__,    _X__,     X__,      __X___X,  __X____,  __X___X),
        ROW(X___X,    X___X,    __X__,    __XX,     X__,      __X___X,  __XXXXX,  __X___X),
        ROW(____X,    ____X,    _____,    ____,     ___,      _______,  _______,  _______),
        ROW(__XX_,    __XX_,    _____,    ____,     ___,      _______,  _______,  _______),
    }, {
        ROW(X_XXX,    X__XXX_,  X_X___X,  X__XXX_,  __X__,    ___X___,  _XXXX_,   __X__),
        ROW(X__X_,    X_X___X,  X_X___X,  X_X___X,  X_X_X,    ___X___,  X____X,   __X__),
        ROW(___X_,    __X___X,  __X___X,  __X___X,  _____,    __X_X__,  X____X,   _X_X_),
        ROW(___X_,    __X___X,  ___X_X_,  __X___X,  __X__,    __X_X__,  X_XX_X,   _X_X_),
        ROW(___X_,    __X___X,  ____X__,  __X___X,  __X__,    _X___X_,  X____X,   X___X),
        ROW(___X_,    __X___X,  ____X__,  ___X_X_,  __X__,    _X___X_,  X____X,   X___X),
        ROW(__XXX,    ___XXX_,  ____X__,  __XX_XX,  ___X_,    XXXXXXX,  _XXXX_,   X___X),
        ROW(_____,    _______,  _______,  _______,  _____,    _______,  ______,   _____),
        ROW(_____,    _______,  _______,  _______,  _____,    _______,  ______,   _____),
    }, {
        ROW(XXXXX,    XXXXX,    X__X__X,  _XXX_,    __X__,    _____,    _XX__,    _____),
        ROW(_____,    X____,    X__X__X,  X___X,    X_X_X,    _____,    X__X_,    _____),
        ROW(_____,    _X___,    X__X__X,  X___X,    _____,    _XX_X,    X__X_,    X___X),
        ROW(_XXX_,    __X__,    X__X__X,  X___X,    X___X,    X__X_,    X_XX_,    X___X),
        ROW(_____,    _X___,    _XXXXX_,  X___X,    X___X,    X__X_,    X___X,    _X_X_),
        ROW(_____,    X____,    ___X___,  _X_X_,    X___X,    X__X_,    X___X,    _X_X_),
        ROW(XXXXX,    XXXXX,    ___X___,  XX_XX,    _XXX_,    _XX_X,    XXXX_,    __X__),
        ROW(_____,    _____,    _______,  _____,    _____,    _____,    X____,    __X__),
        ROW(_____,    _____,    _______,  _____,    _____,    _____,    X____,    __X__),
    }, {
        ROW(_XXX_,    ____,     XXXX,     _____,    _XX_,     __,       XX___,    _____),
        ROW(_X___,    ____,     __X_,     _____,    X__X,     __,       __X__,    _____),
        ROW(__X__,    _XXX,     _X__,     X_XX_,    X__X,     X_,       __X__,    X___X),
        ROW(_XXX_,    X___,     X___,     XX__X,    XXXX,     X_,       _X_X_,    X___X),
        ROW(X___X,    _XX_,     X___,     X___X,    X__X,     X_,       _X_X_,    X___X),
        ROW(X___X,    X___,     X___,     X___X,    X__X,     X_,       X___X,    X__XX),
        ROW(_XXX_,    _XXX,     _XX_,     X___X,    _XX_,     _X,       X___X,    XXX_X),
        ROW(_____,    ____,     ___X,     ____X,    ____,     __,       _____,    X____),
        ROW(_____,    ____,     __X_,     ____X,    ____,     __,       _____,    X____),
    }, {
        ROW(_XXX,     ______,   _____,    ____,     ______,   _____,    _____,    _______),
        ROW(X___,     ______,   _____,    ____,     ______,   _____,    _____,    _______),
        ROW(X___,     XXXXXX,   _XXX_,    _XXX,     _XXXXX,   XXXXX,    X___X,    _X__XX_),
        ROW(_XX_,     _X__X_,   X___X,    X___,     X___X_,   __X__,    X___X,    X__X__X),
        ROW(X___,     _X__X_,   X___X,    X___,     X___X_,   __X__,    X___X,    X__X__X),
        ROW(X___,     _X__X_,   X___X,    X___,     X___X_,   __X__,    X___X,    X__X__X),
        ROW(_XX_,     _X___X,   XXXX_,    _XX_,     _XXX__,   ___XX,    _XXX_,    _XXXXX_),
        ROW(___X,     ______,   X____,    ___X,     ______,   _____,    _____,    ___X___),
        ROW(__X_,     ______,   X____,    __X_,     ______,   _____,    _____,    ___X___),
    }, {
        ROW(_____,    _______,  _______,  __X__,    _______,  XXX,      _,        _),
        ROW(_____,    _______,  _______,  __XX_,    ______X,  ___,      _,        _),
        ROW(X___X,    X__X__X,  _X___X_,  __X_X,    _____X_,  ___,      _,        _),
        ROW(_X_X_,    X__X__X,  X_____X,  __X__,    X___X__,  ___,      _,        _),
        ROW(_X_X_,    X__X__X,  X__X__X,  __X__,    _X_X___,  ___,      _,        _),
        ROW(__X__,    X__X__X,  X__X__X,  XXX__,    __X____,  ___,      _,        _),
        ROW(_X_X_,    _XXXXX_,  _XX_XX_,  XXX__,    _______,  ___,      _,        _),
        ROW(_X_X_,    ___X___,  _______,  _____,    _______,  ___,      _,        _),
        ROW(X___X,    ___X___,  _______,  _____,    _______,  ___,      _,        _),
    },
};

/* A line for each band. */
static const uint_least16_t drawn[] =
    u"¢¤¦ª¬®²³"
    u"¶¹º¼½¾ģĦ"
    u"ħĮįĲĳĿŀŉ"
    u"ŊŋŦŧſΆΈΉ"
    u"ΊΌΎΏΐΔΘΛ"
    u"ΞΣΨΩΰαβγ"
    u"δεζηθιλμ"
    u"ξπρςστυφ"
    u"χψω♪✓\u0304";

static const uint_least16_t borrowed[] =
    u"ΑAΒBΓГΕEΖZΗHΙIΚKΜMΝNΟOΠПΡPΤTΥYΦФΧXκкνvοo"
    u"ĸкµμ′'″\"\u037e;\u0387·\u2126Ω"
    u"´\u0301΄\u0301¨\u0308¯\u0304¸\u0327"
    u"\u0301 ĹLĺlŔRŕrΆΑΈΕΉΗΊΙΌΟΎΥΏΩάαέεήηίιόoύυώωΐϊΰϋ"
    u"\u0302 ĈCĉcĜGĝgĤHĥhĴJĵjŜSŝsŴWŵwŶYŷy"
    u"\u0303 ĨIĩiŨUũu"
    u"\u0304 ĀAāaĒEēeĪIīiŌOōoŪUūu"
    u"\u0306 ĔEĕeĬIĭiŎOŏoŬUŭu"
    u"\u0307 ĊCċcĖEėeĠGġg"
    u"\u0308 ŸYΪIΫYϊιϋυ"
    u"\u0327 ĢGģgĶKķkĻLļlŅNņnŖRŗrŢTţt"
    u"\u0328 ĮIįiŲUųu";

/* clang-format on */

const glow_font glow_paragraph_rest = {bands, drawn, borrowed, NULL, &glow_text_font};
