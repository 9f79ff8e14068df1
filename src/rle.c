/* The RLE reader: a state machine that takes one byte at a time.
 *
 * RLE is loose enough that most prose is valid as cells, so the reader is lenient only where a
 * header, a count or a '$' shows that the text is meant as RLE. */
#include "glow_private/ascii.h"

enum mode {
    MODE_KEY,    /* before the data: "x =", "y =" or "rule =" may come next */
    MODE_NUMBER, /* after "x =" or "y =" */
    MODE_RULE,   /* after "rule =" */
    MODE_COMMENT,
    MODE_LINE_START, /* in the data, with only blanks on this line so far */
    MODE_DATA
};

enum key { KEY_X, KEY_Y, KEY_RULE, KEY_NONE };

enum {
    DOS_END_OF_FILE = 0x1A,
    NOT_ASCII = 0x80,
    UTF8_LEAD_MIN = 0xC2,
    UTF8_LEAD_MAX = 0xF4,
    NO_BREAK_LEAD = 0xC2,
    NO_BREAK_SPACE = 0xA0,
    BOM_FIRST = 0xEF,
    BOM_SECOND = 0xBB,
    BOM_THIRD = 0xBF,
    STATES_PER_PREFIX = 24
};

static bool is_space(int c) {
    return c == ' ' || c == '\n';
}

/* ---- Cells --------------------------------------------------------------------------------- */

static glow_status begin(glow_rle *rle) {
    rle->begun = true;
    if (!rle->has_position) {
        rle->left = -(rle->width / 2);
        rle->top = -(rle->height / 2);
    }
    glow_status status = rle->sink.begin != NULL ? rle->sink.begin(rle->sink.user, rle) : GLOW_OK;
    if (status != GLOW_OK && rle->rule[0] != '\0') {
        /* What a sink refuses at this point is the rule. */
        rle->line = rle->rule_line;
        rle->column = rle->rule_column;
    }
    return status;
}

/* Moves `place` on by the count that was read. As in Golly, a count of 0 is 1. */
static bool advance(glow_rle *rle, int32_t *place) {
    int32_t count = rle->count == 0 ? 1 : (int32_t)rle->count;
    rle->count = 0;
    rle->counting = false;
    if (count > GLOW_RLE_MAX - *place) {
        return false;
    }
    *place += count;
    return true;
}

/* These two give a cell's state, or -1 if `c` cannot be a cell here. */

static int one_of_many_states(glow_rle *rle, int c) {
    int prefix = rle->prefix;
    rle->prefix = 0;
    if (c >= 'A' && c <= 'X') {
        int state = prefix * STATES_PER_PREFIX + c - 'A' + 1;
        return state <= UINT8_MAX ? state : -1;
    }
    if (prefix != 0 || (c != '.' && c != 'b' && c != 'o')) {
        return -1;
    }
    return c == 'o';
}

static int one_of_two_states(const glow_rle *rle, int c) {
    int letter = to_lower(c);
    if (letter == 'b' || c == '.') {
        /* A '.' beside an 'O' is a plaintext picture. */
        return c == '.' && rle->previous == 'O' ? -1 : 0;
    }
    if (letter == 'o' || c == 'A' || (letter >= 'x' && letter <= 'z')) {
        return c == 'O' && rle->previous == '.' ? -1 : 1;
    }
    /* A rarer letter is prose if it starts a word, or if there was no header. */
    return is_letter(c) && rle->has_header && !(rle->mode == MODE_DATA && rle->previous == ' ')
               ? 1
               : -1;
}

static glow_status take_cell(glow_rle *rle, int c) {
    if (rle->multistate && rle->prefix == 0 && c >= 'p' && c <= 'y') {
        rle->prefix = (uint8_t)(c - 'p' + 1);
        return GLOW_OK;
    }
    int state = rle->multistate ? one_of_many_states(rle, c) : one_of_two_states(rle, c);
    if (state < 0) {
        return GLOW_ERR_CHARACTER;
    }
    int32_t x = rle->x;
    rle->certain |= rle->counting || rle->has_header;
    if (!advance(rle, &rle->x)) {
        return GLOW_ERR_RUN;
    }
    return state == 0 ? GLOW_OK
                      : rle->sink.run(rle->sink.user, x, rle->y, rle->x - x, (uint8_t)state);
}

static glow_status take_token(glow_rle *rle, int c) {
    bool mid_line = rle->mode == MODE_DATA;
    if (rle->prefix != 0) {
        return take_cell(rle, c);
    }
    if (is_digit(c)) {
        if (rle->counting && mid_line && rle->previous == ' ') {
            return GLOW_ERR_CHARACTER; /* a list of coordinates */
        }
        rle->counting = true;
        rle->count = append_digit(rle->count, c);
        return rle->count > GLOW_RLE_MAX ? GLOW_ERR_RUN : GLOW_OK;
    }
    if (c == '$') {
        rle->certain = true;
        rle->x = 0;
        return advance(rle, &rle->y) ? GLOW_OK : GLOW_ERR_RUN;
    }
    /* A '!' that opens a line with no RLE before it is a plaintext comment. */
    if (c == '!' && (mid_line || rle->certain || rle->has_header)) {
        rle->ended = true;
        return GLOW_OK;
    }
    return take_cell(rle, c);
}

static glow_status take_data(glow_rle *rle, int c) {
    if (is_space(c)) {
        rle->mode = c == '\n' ? MODE_LINE_START : rle->mode;
        return GLOW_OK;
    }
    glow_status status = rle->begun ? GLOW_OK : begin(rle);
    if (status == GLOW_OK) {
        status = take_token(rle, c);
    }
    rle->mode = MODE_DATA;
    return status;
}

/* The text from `first` on, and then `c`, turned out to be data. */
static glow_status take_back(glow_rle *rle, int first, int c) {
    for (int i = first; i < rle->length; i++) {
        glow_status status = take_data(rle, (unsigned char)rle->text[i]);
        if (status != GLOW_OK) {
            return status;
        }
    }
    return take_data(rle, c);
}

/* ---- The header and comments --------------------------------------------------------------- */

static void enter(glow_rle *rle, enum mode mode) {
    rle->mode = (uint8_t)mode;
    rle->length = 0;
    rle->word = 0;
}

static bool keep(glow_rle *rle, int c) {
    if (rle->length == GLOW_RLE_LINE_BYTES - 1) {
        return false;
    }
    rle->text[rle->length++] = (char)c;
    return true;
}

static glow_status set_rule(glow_rle *rle, int first, int end) {
    int length = 0;
    for (int i = first; i < end; i++) {
        if (length == GLOW_RLE_RULE_BYTES - 1) {
            return GLOW_ERR_RULE_FAMILY;
        }
        if (rle->text[i] != ' ') {
            rle->rule[length++] = rle->text[i];
            rle->rule[length] = '\0';
        }
    }
    return GLOW_OK;
}

static glow_status scan_coordinate(const char **text, const char *before, int32_t *coordinate) {
    if (!glow_scan_word(text, before)) {
        return GLOW_ERR_HEADER;
    }
    bool negative = glow_scan_word(text, "-");
    int32_t number = glow_scan_number(text);
    *coordinate = negative ? -number : number;
    if (number < 0) {
        return GLOW_ERR_HEADER;
    }
    return number > GLOW_RLE_MAX ? GLOW_ERR_RUN : GLOW_OK;
}

static glow_status read_position(glow_rle *rle, const char *text) {
    for (; *text != '\0'; text++) {
        if (glow_scan_word(&text, "pos")) {
            rle->has_position = true;
            glow_status status = scan_coordinate(&text, "=", &rle->left);
            return status != GLOW_OK ? status : scan_coordinate(&text, ",", &rle->top);
        }
    }
    return GLOW_OK;
}

/* "#R" is an offset, unless it has the slash of a rule. "#remark" is neither. */
static bool is_rule_comment(const char *text) {
    if (to_lower(*text) != 'r' || (is_letter(text[1]) && is_letter(text[2]))) {
        return false;
    }
    const char *slash = text;
    while (*slash != '\0' && *slash != '/') {
        slash++;
    }
    return *text == 'r' || *slash == '/';
}

static glow_status take_comment(glow_rle *rle, int c) {
    if (c != '\n') {
        (void)keep(rle, c); /* only the start of a comment can mean anything */
        return GLOW_OK;
    }
    int length = rle->length;
    const char *text = rle->text;
    rle->text[length] = '\0';
    enter(rle, rle->begun ? MODE_LINE_START : MODE_KEY);
    if (is_rule_comment(text)) {
        rle->rule_line = rle->line;
        rle->rule_column = 1;
        if (rle->begun) {
            rle->column = 1;
            return GLOW_ERR_HEADER; /* too late for the cells already sent */
        }
        return set_rule(rle, 1, length);
    }
    return !rle->begun && glow_scan_word(&text, "cxrle") ? read_position(rle, text) : GLOW_OK;
}

/* A rule may hold blanks, and data may follow it on its line. The last word, from `word` on, is
 * data once it has a '$' or a '!', or grows longer than any rule. */
static glow_status take_rule(glow_rle *rle, int c) {
    int length = rle->length;
    if (is_space(c) && (c == ' ' || length == 0)) {
        rle->word = rle->length;
        return GLOW_OK;
    }
    if (length == 0) {
        rle->rule_line = rle->line;
        rle->rule_column = rle->column;
    }
    if (c == '\n' || c == '#') {
        enter(rle, c == '#' ? MODE_COMMENT : MODE_KEY);
        return set_rule(rle, 0, length);
    }
    if (c != '$' && c != '!' && keep(rle, c)) {
        return GLOW_OK;
    }
    if (rle->word == 0) {
        return GLOW_ERR_HEADER; /* no telling where the rule ends */
    }
    glow_status status = set_rule(rle, 0, rle->word);
    return status != GLOW_OK ? status : take_back(rle, rle->word, c);
}

static glow_status take_key(glow_rle *rle, int c) {
    static const char keys[][sizeof "rule="] = {"x=", "y=", "rule=", ""};
    if (is_space(c)) {
        rle->comma &= c != '\n';
        return GLOW_OK;
    }
    if (c == ',' && rle->length == 0 && (rle->key == KEY_Y || rle->key == KEY_RULE)) {
        rle->comma = true;
        return GLOW_OK;
    }
    if (to_lower(c) == keys[rle->key][rle->length]) {
        (void)keep(rle, c);
        if (c == '=') {
            enter(rle, rle->key == KEY_RULE ? MODE_RULE : MODE_NUMBER);
            rle->key++;
            rle->comma = false;
            rle->has_header = true;
        }
        return GLOW_OK;
    }
    if (rle->key == KEY_Y || rle->comma || rle->length > 1) {
        return GLOW_ERR_HEADER;
    }
    return take_back(rle, 0, c);
}

static glow_status take_number(glow_rle *rle, int c) {
    int32_t *side = rle->key == KEY_Y ? &rle->width : &rle->height;
    if (is_digit(c)) {
        *side = (int32_t)append_digit((uint32_t)*side, c);
        rle->length = 1;
        return GLOW_OK;
    }
    if (rle->length == 0) {
        return is_space(c) ? GLOW_OK : GLOW_ERR_HEADER;
    }
    enter(rle, MODE_KEY);
    return is_space(c) || c == ',' ? take_key(rle, c) : GLOW_ERR_HEADER;
}

/* ---- Bytes --------------------------------------------------------------------------------- */

/* Every blank comes here as ' ', and every line end as '\n'. */
static glow_status take_character(glow_rle *rle, int c) {
    if (c == '#' && (rle->mode >= MODE_LINE_START || (rle->mode == MODE_KEY && rle->length == 0))) {
        enter(rle, MODE_COMMENT);
        rle->comma = false;
        return GLOW_OK;
    }
    switch (rle->mode) {
    case MODE_KEY:
        return take_key(rle, c);
    case MODE_NUMBER:
        return take_number(rle, c);
    case MODE_RULE:
        return take_rule(rle, c);
    case MODE_COMMENT:
        return take_comment(rle, c);
    default:
        return take_data(rle, c);
    }
}

/* Outside comments, all that is allowed past ASCII is a byte order mark, and the no-break space
 * that web pages indent with. */
static glow_status take_wide(glow_rle *rle, int byte) {
    int awaited = rle->awaited;
    rle->awaited = 0;
    if (awaited != 0) {
        rle->column--;
        if (byte != awaited) {
            return GLOW_ERR_CHARACTER;
        }
        rle->column -= byte == BOM_THIRD;
        rle->awaited = byte == BOM_SECOND ? BOM_THIRD : 0;
        return byte == NO_BREAK_SPACE ? take_character(rle, ' ') : GLOW_OK;
    }
    if (byte == BOM_FIRST || byte == NO_BREAK_LEAD) {
        rle->awaited = byte == BOM_FIRST ? BOM_SECOND : NO_BREAK_SPACE;
        return GLOW_OK;
    }
    return byte >= UTF8_LEAD_MIN && byte <= UTF8_LEAD_MAX ? GLOW_ERR_CHARACTER : GLOW_ERR_BINARY;
}

static glow_status take_byte(glow_rle *rle, int byte) {
    if (byte == '\n' && rle->previous == '\r') {
        rle->previous = '\n';
        return GLOW_OK;
    }
    if (rle->previous == '\n' || rle->previous == '\r') {
        rle->line++;
        rle->column = 0;
    }
    rle->column++;

    int c = byte == '\t' || byte == '\f' || byte == DOS_END_OF_FILE ? ' ' : byte;
    bool in_comment = rle->mode == MODE_COMMENT;
    glow_status status = GLOW_ERR_BINARY;
    if (rle->awaited != 0 || (c >= NOT_ASCII && !in_comment)) {
        status = take_wide(rle, c);
        c = ' ';
    } else if (c == '\r' || c == '\n') {
        status = take_character(rle, '\n');
    } else if (c >= ' ' || (in_comment && c != '\0')) {
        status = take_character(rle, c);
    }
    rle->previous = (uint8_t)c;
    return status;
}

void glow_rle_init(glow_rle *rle, const glow_rle_sink *sink) {
    GLOW_NEED(rle);
    *rle = (glow_rle){.sink = sink ? *sink : (glow_rle_sink){0}, .line = 1};
}

glow_status glow_rle_feed(glow_rle *rle, const void *bytes, size_t size) {
    GLOW_NEED_OR(rle && rle->sink.run, GLOW_ERR_ARGUMENT);
    const uint8_t *from = bytes;
    rle->status = bytes || size == 0 ? rle->status : GLOW_ERR_ARGUMENT;
    for (size_t i = 0; i < size && rle->status == GLOW_OK && !rle->ended; i++) {
        rle->status = take_byte(rle, from[i]);
    }
    return rle->status;
}

static glow_status take_end(glow_rle *rle) {
    glow_status status = take_character(rle, '\n');
    if (status != GLOW_OK) {
        return status;
    }
    if (rle->counting || rle->prefix != 0 || rle->awaited != 0) {
        return GLOW_ERR_TRUNCATED;
    }
    if (rle->mode == MODE_NUMBER || rle->key == KEY_Y) {
        return GLOW_ERR_HEADER;
    }
    return rle->certain ? GLOW_OK : GLOW_ERR_EMPTY;
}

glow_status glow_rle_finish(glow_rle *rle) {
    GLOW_NEED_OR(rle && rle->sink.run, GLOW_ERR_ARGUMENT);
    if (rle->status == GLOW_OK && !rle->ended) {
        rle->status = take_end(rle);
    }
    return rle->status;
}
