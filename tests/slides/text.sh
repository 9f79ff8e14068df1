#!/usr/bin/env bash
# Usage: text.sh GLOWLIFE EXAMPLES GROUP. Runs each function named GROUP_*.
# shellcheck disable=SC2016,SC2317 # RLE has dollar signs; the tests are called by name
source "$(dirname "$0")/support.sh"
examples=$(realpath "$2")
here=$(realpath "$(dirname "$0")")
font=/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf

# still NAME WxH COMMAND...: the first frame, as NAME.png. Any warning goes to NAME.txt.
still() { "$glowlife" "$3" --size "$2" --palette classic -o "$1.png" "${@:4}" 2>"$1.txt"; }

# alike TEXT OTHER OPTION...: both give one picture, and no warning.
alike() {
    still a 400x120 text "$1" "${@:3}"
    still b 400x120 text "$2" "${@:3}"
    cmp a.png b.png
    [[ ! -s a.txt && ! -s b.txt ]]
}

# spell 'CODE...': the UTF-8 of code points in hexadecimal.
spell() {
    local code
    for code in $1; do LC_ALL=C.UTF-8 printf '%b' "\\U$code"; done
}

text_is_drawn_as_life_draws_the_same_cells() {
    film a 120x120 text + --cell 8
    cells b 120x120 8 5 '2bo$2bo$5o$2bo$2bo!'
    cmp a000 b000
}

text_rests_then_flies_and_loops() {
    film a 160x60 text Hello Мир
    film b 160x60 text Мир Hello
    (($(count a) == 40))
    cmp a000 a010
    differ a000 a015
    differ a015 a020
    cmp a020 b000
    cmp a000 b020
    cmp a035 b015
}

text_keeps_its_light_from_frame_to_frame() {
    film a 160x60 text i MMMM --speed 0.5 --hold 0
    local k step lights
    read -ra lights <<<"$(convert -size 160x60 -depth 8 gray:raw -format '%[fx:int(mean*10000)] ' info:)"
    for k in {0..39}; do
        step=$((lights[k] - lights[(k + 1) % 40]))
        ((${step#-} * 8 < lights[20]))
    done
}

text_by_letter_ends_the_first_before_the_last_sets_off() {
    film a 240x70 text 00000 77777 --by-letter
    (($(count a) == 60))
    [[ $(part a018 45x70+0+0) == "$(part a030 45x70+0+0)" ]]
    [[ $(part a018 45x70+195+0) == "$(part a000 45x70+195+0)" ]]
    [[ $(part a000 45x70+0+0) != "$(part a030 45x70+0+0)" ]]
    [[ $(part a000 45x70+195+0) != "$(part a030 45x70+195+0)" ]]
}

text_goes_on_as_life() {
    film a 120x120 text o --cell 8 --then-life --speed 1 --generations 3
    cells b 120x120 8 5 'b3o$o3bo$o3bo$o3bo$b3o!'
    (($(count a) == 55))
    cmp a025 b010
    cmp a035 b020
    cmp a045 b030
    differ a025 a035
}

text_alone_scatters_and_an_empty_one_is_dark() {
    film a 160x60 text Hi
    differ a000 a020
    film a 160x60 text Hi '' --by-letter
    (($(light a000) > 0))
    [[ -z $(tr -d '\0' <a030) ]]
}

text_wraps_to_fit_and_breaks_at_line_feeds() {
    film a 240x160 text 'one two three four five six seven'
    film b 240x160 text $'one two three\r\nfour five six\nseven'
    cmp a000 b000
}

text_shows_a_box_for_each_missing_glyph_and_names_it() {
    still a 80x60 text 中
    still b 80x60 text 😀
    still c 80x60 text ø
    cmp a.png b.png
    differ a.png c.png
    grep -q 'warning: the built-in font lacks U+4E2D (中): .* --font' a.txt
    [[ ! -s c.txt ]]
    still a 400x120 text $'中中\e' 一二三四
    grep -qF 'U+4E2D (中), U+001B (?), U+4E00 (一), U+4E8C (二), U+4E09 (三) and more' a.txt
}

text_is_the_same_however_it_is_spelled() {
    local odd option
    odd=$(spell 'FEFF 49 202F 2665 FE0F 2009 55 200B AD 9 65 301 D A 7A 307 200E 2028 3B1 301')
    alike "$odd" $'I ♥ U é\nż\nά'
    odd=${odd/$(spell 202F)/ } # a font has its own widths for these two
    odd=${odd/$(spell 2009)/ }
    alike "$odd" $'I ♥ U é\nż\nά' --font "$font"
    for option in --hold=1 "--font=$font"; do
        alike "$(printf 'e\xcc\x81\xe2\x80\x8b%.0s' {1..14}) a" "$(printf 'é%.0s' {1..14}) a" "$option"
    done
}

text_composes_accents_as_unicode_does() {
    local form
    for form in NFC NFD; do
        python3 -X utf8 -c 'import sys, textwrap, unicodedata as u
codes = [*range(0xc0, 0x180), *range(0x218, 0x21c), *range(0x386, 0x3cf), *map(ord, "ЁЇЎЙйёїў")]
letters = "".join(c for c in map(chr, codes) if u.normalize("NFD", c) != c)
print(u.normalize(sys.argv[1], textwrap.fill(letters, 20)))' "$form" >"$form.txt"
    done
    differ NFC.txt NFD.txt
    alike "$(<NFC.txt)" "$(<NFD.txt)" --size 400x400
}

text_makes_a_gif_that_does_not_depend_on_threads() {
    "$glowlife" text Hello Мир -o a.gif --fps 5 --threads 1
    "$glowlife" text Hello Мир -o b.gif --fps 5 --threads 3
    cmp a.gif b.gif
    [[ $(ffprobe -v error -show_entries format=duration -of csv=p=0 a.gif) == 4.0* ]]
}

fonts_of_bitmaps_give_their_own_dots() {
    film a 72x72 text $'\xef\xbb\xbfL\r\n' --font "$here/ell.bdf" --cell 8
    cells b 72x72 8 3 'o$o$3o!'
    cmp a000 b000
}

fonts_of_outlines_look_as_imagemagick_draws_them() {
    film a 400x160 text Мир Hello --font "$font"
    view a000 100% -trim -resize '24x12!' -normalize ours.png
    convert -background black -fill white -font "$font" -pointsize 120 label:Мир -trim \
        -resize '24x12!' -normalize theirs.png
    local likeness
    likeness=$(compare -metric NCC ours.png theirs.png null: 2>&1 || true)
    [[ $likeness == 0.9* ]]
}

fonts_lacking_a_glyph_show_a_hollow_box() {
    film a 100x100 text 世 --font "$font" 2>warning
    grep -q 'DejaVuSans.ttf lacks U+4E16' warning
    (($(light a000) > 0 && $(light a000 8x8+46+46) == 0))
}

fonts_are_found_by_family_and_style() {
    local name file
    while IFS=, read -r name file; do
        still a 200x80 text ag --font "$name"
        still b 200x80 text ag --font "${font%/*}/$file.ttf"
        cmp a.png b.png
    done <<<'dejavu SANS,DejaVuSans
DejaVu Sans Regular,DejaVuSans
DejaVu Sans Bold,DejaVuSans-Bold
DejaVu Sans:bold,DejaVuSans-Bold
DejaVu Sans Mono-Bold,DejaVuSansMono-Bold'
    still a 200x80 text ag --font Serif
    still b 200x80 text ag --font "$(fc-match -f '%{file}' serif)"
    cmp a.png b.png
}

# U+202D makes what follows run from left to right.
fonts_join_and_order_as_unicode_spells_out() {
    alike 'سلام كتب' "$(spell '202D FE90 FE98 FEDB 20 FEE1 FEFC FEB3')" --font "$font"
    alike 'אב (cd) 12!' "$(spell '202D 21 31 32 20 28 63 64 29 20 5D1 5D0')" --font "$font"
    alike 'fin' 'ﬁn' --font "$font"
}

fonts_break_lines_first_and_keep_the_paragraphs_direction() {
    alike $'אבגדהוזחטיכלמנ ab, גד!\nab!' \
        "$(spell '5D0 5D1 5D2 5D3 5D4 5D5 5D6 5D7 5D8 5D9 5DB 5DC 5DE 5E0 A
                  202D 21 5D3 5D2 20 2C 61 62 A 61 62 21')" --font "$font"
    local word
    word=a$(printf 'कि%.0s' {1..16}) # is cut after 32 characters, which is within a letter
    alike "$word"कि "$word"$'\n'कि --font 'Lohit Devanagari' --size 240x120
}

fonts_kern_and_shape_as_pango_does() {
    local family text
    while IFS=, read -r family text; do
        still a 640x160 text "$text" --font "$family" --cell 2
        LC_ALL=C.UTF-8 pango-view -q --font "$family 100px" --background black --foreground white \
            --hinting none -t "$text" -o b.png
        mogrify -colorspace gray -trim -resize '96x16!' -normalize a.png b.png
        [[ $(compare -metric NCC a.png b.png null: 2>&1 || true) == 0.9* ]]
    done <<<'DejaVu Sans,ToToToHHHH
Lohit Devanagari,हिन्दी क्षत्रिय'
}

fonts_move_by_letter_in_the_order_of_reading() {
    film a 240x70 text םםםםם 'שּׁשּׁשּׁשּׁשּׁ' --by-letter --font 'DejaVu Sans Bold'
    [[ $(part a018 50x70+190+0) == "$(part a030 50x70+190+0)" ]]
    [[ $(part a018 50x70+0+0) == "$(part a000 50x70+0+0)" ]]
    [[ $(part a000 50x70+0+0) != "$(part a030 50x70+0+0)" ]]
    [[ $(part a000 50x70+190+0) != "$(part a030 50x70+190+0)" ]]
}

fonts_of_symbols_and_of_colour_pictures_show_them() {
    convert -size 32x64 xc:yellow xc:'#101010' +append PNG32:glyph.png
    bash "$here/picture_font.sh" glyph.png 0 f041 >symbol.ttf
    bash "$here/picture_font.sh" glyph.png 1 263a >colour.ttf
    film a 120x120 text A --font symbol.ttf
    film b 120x120 text ☺ --font colour.ttf
    cmp a000 b000
    [[ $(box b000) == 4?x[89]?+* ]] # only the bright half
    "$glowlife" text ☺ --font colour.ttf --size 120x120 -o a.png
    same "$(convert a.png -crop 20x20+50+50 -format '%[fx:mean.r+mean.g > 6 * mean.b]' info:)" 1
}

clock_flies_only_the_digits_that_change() {
    film a 430x100 clock --time 12:38:59 --duration 2
    (($(count a) == 20))
    local k
    for k in {001..010}; do
        [[ $(part "a$k" 262x100+0+0) == "$(part a000 262x100+0+0)" ]]
    done
    [[ $(part a007 60x100+265+0) != "$(part a000 60x100+265+0)" ]]
    [[ $(part a007 60x100+265+0) != "$(part a010 60x100+265+0)" ]]
    [[ $(part a017 370x100+0+0) == "$(part a010 370x100+0+0)" ]]
    differ a010 a017
}

clock_lands_on_each_second_and_turns_the_year() {
    film a 430x150 clock --time 2030-12-31T23:59:59 --duration 2
    TZ=JST-9 film b 430x150 clock --time '2031-01-01 0:00' --duration 1
    cmp a010 b000
    film b 430x150 clock --time '2031-01-02 0:00' --duration 1
    differ a010 b000
}

clock_of_twelve_hours_differs_only_in_am_and_pm() {
    film a 430x100 clock --time 9:41 --12-hour --duration 1
    film b 430x100 clock --time 21:41 --12-hour --duration 1
    [[ $(part a000 332x100+0+0) == "$(part b000 332x100+0+0)" ]]
    differ a000 b000
}

clock_shows_local_time() {
    local before after
    export TZ=JST-9
    before=$(date +%FT%T)
    film a 430x150 clock --duration 1
    after=$(date +%FT%T)
    film b 430x150 clock --time "$before" --duration 1
    film c 430x150 clock --time "$after" --duration 1
    [[ $(part a000 332x100+0+0) == @("$(part b000 332x100+0+0)"|"$(part c000 332x100+0+0)") ]]
}

clock_changes_to_summer_time_and_back() {
    export TZ=CET-1CEST,M3.5.0,M10.5.0/3
    film a 430x150 clock --time 2030-03-31T01:59:59 --duration 2
    TZ=UTC0 film b 430x150 clock --time 2030-03-31T03:00 --duration 1
    cmp a010 b000
    film a 430x150 clock --time 2030-10-27T02:59:59 --duration 2
    TZ=UTC0 film b 430x150 clock --time 2030-10-27T02:00 --duration 1
    cmp a010 b000
    refused 1 'clocks skip it' clock --time 2030-03-31T02:30
    unset TZ
}

clock_in_a_font_keeps_each_digit_in_its_place() {
    still a 430x150 clock --time 2030-01-01T18:08:08 --font "$font"
    still b 430x150 clock --time 2030-01-01T18:01:08 --font "$font"
    still c 430x150 clock --time 2030-01-01T18:08:08
    differ a.png c.png
    local changed
    changed=$(convert a.png b.png -compose difference -composite -format %@ info:)
    [[ $changed == [45]?x??+2[56]?+* ]] # one digit
    still a 430x150 clock --font "$here/ell.bdf"
    grep -q 'lacks U+0030' a.txt
}

clock_goes_on_as_life() {
    film a 430x100 clock --time 12:38 --duration 1 --then-life --generations 2 --speed 1
    (($(light a000 60x100+350+0) > 0 && $(light a009 60x100+350+0) == 0))
    differ a009 a019
}

failures_of_text() {
    refused 2 'something to say' text
    refused 1 'empty' text '' ' '
    refused 1 'text 2 is not valid UTF-8' text a $'\xff'
    refused 1 'not valid UTF-8' text $'\xed\xa0\x80' --font "$font"
    refused 1 'limit of 1000 bytes' text "$(printf 'a%.0s' {1..1001})"
    refused 2 'at most 256' text {1..257}
    refused 1 'larger --size' text Hello --size 20x20
    refused 1 'smaller --cell' text Hello --size 200x200 --cell 50
    refused 1 'larger --size' text Hello --size 20x20 --cell 2
    refused 1 'limit of 8192 a side: give a shorter text' text "$(printf 'a\n%.0s' {1..500})"
    refused 1 'limit of 8192 a side: give a smaller --cell' text Glowlife --cell 256
}

failures_of_fonts() {
    echo prose >prose.ttf
    head -c 3000 "$font" >short.ttf
    refused 1 'No such file' text a --font missing.ttf
    refused 1 'prose.ttf is not a font' text a --font prose.ttf
    refused 1 'short.ttf is not a font' text a --font short.ttf
    refused 1 'is not a font' text a --font .
    refused 1 'no installed font has that name' text a --font 'Deja Nowhere'
    refused 1 'no installed font has that name' clock --font 'Deja Nowhere:bold'
    refused 1 'of DejaVu Sans has that style' text a --font 'DejaVu Sans Blod'
    refused 1 'of DejaVu Sans has that style' text a --font 'DejaVu Sans:blod'
    refused 1 'has that style' text a --font 'Lohit Devanagari:bold'
}

failures_of_usage() {
    local time
    for time in noon 24:00 12:60 12:00x 2030-02-30T12:00 2030-01-01 ''; do
        refused 2 'needs a time' clock --time "$time"
    done
    refused 2 'does not take' clock 12:00
    refused 2 'needs --then-life' clock --speed 2
    refused 2 'needs --then-life' text a --generations 2
    refused 2 'does not take --font' morph a.png --font b
    refused 2 'for the window' text a --fullscreen
    refused 2 'needs a number' text a --hold ''
}

# run_the_clock SECONDS FRAMES: it runs until its pipe is closed.
run_the_clock() { { "$examples/clock" "$1" || true; } | head -c $(($2 * 320 * 80)); }

examples_clock_flies_only_the_last_digit_then_all_at_midnight() {
    split_frames a 320x80 < <(run_the_clock 86398 101)
    [[ $(part a038 255x80+0+0) == "$(part a000 255x80+0+0)" ]]
    differ a000 a038
    split_frames b 320x80 < <(run_the_clock 0 1)
    cmp a100 b000
}

examples_letters_move_one_after_another() {
    split_frames a 320x96 < <("$examples/letters")
    (($(count a) == 360))
    [[ $(part a061 60x96+0+0) == "$(part a121 60x96+0+0)" ]]
    [[ $(part a061 60x96+0+0) != "$(part a000 60x96+0+0)" ]]
    [[ $(part a061 170x96+150+0) == "$(part a000 170x96+150+0)" ]]
    [[ $(part a121 170x96+150+0) != "$(part a000 170x96+150+0)" ]]
}

examples_port_is_short_and_sends_only_what_changed() {
    (($(wc -l <"$here/../../examples/terminal.c") < 60))
    head -c 200000 < <("$examples/terminal" || true) >sent
    grep -oaE $'\e''\[[0-9]+;[0-9]+H' sent | tr -d '\033' | grep -vF '[25;1H' >places
    [[ $(head -n 24 places) == "$(printf '[%d;1H\n' {1..24})" ]]
    (($(tail -n +25 places | grep -vc ';1H') > 20))
}

run_group "$3"
