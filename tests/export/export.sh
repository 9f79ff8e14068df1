#!/usr/bin/env bash
# Usage: export.sh GLOWLIFE GROUP. Runs each function named GROUP_*. What is written is read back by
# ffmpeg, ImageMagick or Golly.
# shellcheck disable=SC2016,SC2317 # RLE has dollar signs; the tests are called by name
source "$(dirname "$0")/../groups.sh"
glowlife=$(realpath "$1")
gun=$(realpath "$(dirname "$0")/../cli/gun.rle")
ffmpeg=$(command -v ffmpeg)

# Six frames of a glider, at an odd size.
film() { "$glowlife" render xq4_153 --size 75x49 --generations 2 --fps 3 "$@"; }
probe() { ffprobe -v error -show_entries "$2" -of csv=p=0 "$1"; }
size() { wc -c <"$1"; }
hex() { od -An -v -tx1 "$1" | tr -d ' \n'; }

decode() {
    case $1 in
    *.webp | *.gif) convert "$1" -coalesce -depth 8 rgba:- ;;
    *.webm) ffmpeg -nostdin -v error -c:v libvpx-vp9 -i "$1" -f rawvideo -pix_fmt rgba - ;;
    *) ffmpeg -nostdin -v error -i "$1" -fps_mode passthrough -f rawvideo -pix_fmt rgba - ;;
    esac
}

# error RAW RAW [GROUND]: the root mean square of the second, laid over a ground, less the first.
error() {
    same "$(size "$1")" "$(size "$2")"
    paste <(od -An -v -w4 -tu1 "$1") <(od -An -v -w4 -tu1 "$2") | awk -v ground="${3-}" '
        BEGIN { split(ground, under) }
        { for (c = 1; c <= 3; c++) sum += ($c - int(($(c + 4) * $8 + under[c] * (255 - $8)) / 255 + 0.5)) ^ 2 }
        END { print sqrt(sum / 3 / NR) }'
}

# near LEVELS RAW RAW [GROUND]
near() { error "${@:2}" | awk -v most="$1" '{ print "off by " $1; exit $1 > most }'; }

animations_that_are_lossless_have_the_frames_that_were_drawn() {
    local file
    film --look classic -o classic.rgba
    for file in a.webp a.apng 'a%02d.png'; do
        film --look classic -o "$file"
        decode "$file" | cmp - classic.rgba
    done
    film -o radiant.rgba
    for file in b.apng 'b%d.png'; do
        film -o "$file"
        decode "$file" | cmp - radiant.rgba
    done
    same "$(echo ./*.png)" "$(echo ./a0{0..5}.png ./b{0..5}.png)"
}

animations_that_are_lossy_are_near_them() {
    film -o a.rgba
    film -o a.webp
    film -o a.mov
    decode a.webp >webp
    decode a.mov >mov
    near 6 a.rgba webp
    near 1.5 a.rgba mov
    same "$(probe a.mov stream=codec_name,profile,color_space,r_frame_rate)" prores,4444,bt709,3/1
}

animations_last_as_long_at_any_fps() {
    local fps
    for fps in 7 29.97 144; do
        set -- toad --size 16x16 --duration 2 --fps $fps
        "$glowlife" render "$@" -o a.apng
        "$glowlife" render "$@" -o a.webp
        probe a.apng packet=duration_time | awk '$1 > 0.01 { sum += $1 } END { exit (sum - 2) ^ 2 > 1e-4 }'
        # The third field of 24 bits after a frame's place is its time, in milliseconds.
        hex a.webp | grep -oE '414e4d46.{38}' | sed -E 's/.*(..)(..)(..)$/0x\3\2\1/' |
            xargs printf '%d\n' | awk '$1 > 10 { sum += $1 } END { exit (sum - 2000) ^ 2 > 100 }'
    done
}

animations_loop_unless_they_play_once() {
    local ending
    for ending in gif webp apng; do
        film -o loops.$ending
        film -o once.$ending --once
        decode loops.$ending | cmp - <(decode once.$ending)
    done
    same "$(grep -ac NETSCAPE2.0 loops.gif once.gif | xargs)" "loops.gif:1 once.gif:0"
    [[ $(hex loops.webp) == *414e494d06000000????????0000* && $(hex once.webp) == *414e494d06000000????????0100* ]]
    [[ $(hex loops.apng) == *6163544c0000000600000000* && $(hex once.apng) == *6163544c0000000600000001* ]]
}

animations_played_once_end_on_the_last_thing() {
    set -- --size 64x32 --fps 4 --format gray -o -
    "$glowlife" text a b --once --hold 0 "$@" | tail -c 2048 >last
    "$glowlife" text a b --hold 1 "$@" >frames
    cmp -n 2048 -i $((9 * 2048)):0 frames last
    # A pair dies at once, and would come back.
    "$glowlife" render - --generations 9 --once "$@" <<<'2o!' >frames
    same "$(tail -c +$((4 * 2048 + 1)) frames | tr -d '\0' | wc -c) $(size frames)" "0 $((36 * 2048))"
    "$glowlife" render diehard --fps 4 -o once.gif --once
    same "$(convert once.gif -coalesce -delete 0--2 -format '%[fx:maxima.intensity < 0.5]' info:)" 1
}

animations_have_the_same_bytes_on_any_threads() {
    local ending threads
    for ending in gif webp apng; do
        for threads in 1 2 5; do
            "$glowlife" render "$gun" --generations 2 --fps 4 --caption generation -o $threads.$ending \
                --threads $threads
        done
        cmp 1.$ending 2.$ending
        cmp 1.$ending 5.$ending
    done
}

animations_in_the_radiant_gif_beat_those_of_palettegen() {
    set -- "$gun" --size 240x120 --generations 1 --fps 12
    "$glowlife" render "$@" -o a.rgba
    "$glowlife" render "$@" -o ours.gif
    ffmpeg -v error -f rawvideo -pix_fmt rgba -s 240x120 -i a.rgba \
        -vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse' theirs.gif
    (($(size ours.gif) < $(size theirs.gif)))
    decode ours.gif >ours
    decode theirs.gif >theirs
    near "$(error a.rgba theirs)" a.rgba ours
    # What is drawn the same is shown the same.
    paste <(od -An -v -w4 -tx4 a.rgba) <(od -An -v -w4 -tx4 ours) | awk '
        { at = NR % 28800; still += $1 "" == drawn[at]; flickers += $1 "" == drawn[at] && $2 "" != shown[at]
          drawn[at] = $1 ""; shown[at] = $2 "" }
        END { exit !(still > 50000 && flickers == 0) }'
}

alpha_over_the_ground_is_the_opaque_picture() {
    local palette ground file
    while read -r palette ground; do
        film --palette "$palette" -o opaque.rgba
        for file in a.rgba a.apng a.webp 'a%d.png'; do
            film --palette "$palette" --transparent -o "$file"
            [[ $file == a.rgba ]] || decode "$file" >a.rgba
            near 0 opaque.rgba a.rgba "$ground"
            ! cmp -s opaque.rgba a.rgba || false
        done
    done <<<'prism 2 2 8
ink 250 248 238'
}

alpha_of_video_is_near_that() {
    film -o opaque.rgba
    film --transparent -o a.webm
    film --transparent -o a.mov
    decode a.webm >webm
    decode a.mov >mov
    near 4 opaque.rgba webm '2 2 8'
    near 1.5 opaque.rgba mov '2 2 8'
}

alpha_of_a_gif_has_the_bright_parts_and_no_dark_fringe() {
    local look
    for look in radiant classic; do
        film --look $look --transparent -o a.rgba
        film --look $look --transparent -o a.gif
        paste <(od -An -v -w4 -tu1 a.rgba) <(decode a.gif | od -An -v -w4 -tu1) | awk '
            ($4 > 128 && $8 != 255) || ($4 < 64 && $8 != 0) { wrong++ }
            $8 == 255 { lit++; wrong += $5 < 240 && $6 < 240 && $7 < 240 }
            END { exit !(lit > 300 && wrong == 0) }'
    done
}

alpha_and_the_other_options_need_a_format_that_has_them() {
    ends 2 'needs a format with alpha' film -o a.mp4 --transparent
    ends 2 'needs a video' film -o a.gif --sound
    ends 2 'needs one picture' film -o a.rgba --max-size 1M
    ends 2 'needs one number' film -o 'a%d-%d.png'
    ends 2 'given with -o' "$glowlife" text a --once
    ends 2 'only a pattern' "$glowlife" text a -o a.rle
    same "$(ls -A)." .
    "$glowlife" render toad --c 4 --o '50%dense.png' # short forms, and a name, as they were released
    mkdir my%20d
    "$glowlife" render toad --c 4 --o my%20d/a.png
    cmp my%20d/a.png '50%dense.png'
    ends 0 'is one file' film -o 'f%04d.webp'
}

extras_caption_counts_the_generations_in_a_corner() {
    set -- pulsar --size 160x100 --format gray -o - --fps 1
    "$glowlife" render "$@" --generations 1 --from 999 >plain
    "$glowlife" render "$@" --generations 2 --from 999 --caption generation >counted
    "$glowlife" render "$@" --generations 1 --from 999 --caption 'Generation 999' >titled
    "$glowlife" render "$@" --generations 1 --from 1000 --caption 'Generation 1,000' | cat titled - | cmp - counted
    ! cmp -s plain titled || false
    cmp -n $((160 * 70)) plain titled
    "$glowlife" render "$@" --generations 1 --from 999 --caption 'Generation {generation}' | cmp - titled
    ends 0 'lacks U+4E2D' film -o a.png --caption 中
    ends 1 'does not fit' film -o a.png --caption "$(printf 'long %.0s' {1..40})"
    ends 2 'limit of 200' film -o a.png --caption "$(printf 'a%.0s' {1..201})"
    ends 2 UTF-8 film -o a.png --caption $'\xff'
}

extras_sound_is_as_long_as_the_video_and_does_not_clip() {
    local ending
    for ending in mp4 webm mov; do
        "$glowlife" render pulsar --size 32x32 --duration 1 --speed 30 --sound -o a.$ending
        ffmpeg -v error -i a.$ending -f s16le -ar 48000 - | od -An -v -w4 -td2 | awk '
            { peak = $1 > peak ? $1 : $2 > peak ? $2 : peak }
            END { exit !(peak > 10000 && peak < 28000 && NR >= 47500 && NR < 49500) }'
    done
    "$glowlife" render soup --size 160x90 --duration 2 --fps 1 --sound -o sparse.mp4
    ffmpeg -v error -i sparse.mp4 -f s16le - | od -An -v -w2 -td2 | awk '$1 ^ 2 > 28000 ^ 2 { exit 1 }'
    film -o silent.mp4
    same "$(probe silent.mp4 stream=codec_type,color_transfer,color_primaries)" video,iec61966-2-1,bt709
}

extras_max_size_is_kept_and_says_what_was_given_up() {
    local ending limit
    set -- soup --size 160x100 --generations 1 --fps 20
    while read -r ending limit; do
        ends 0 "to fit in $limit kB, it has" "$glowlife" render "$@" -o "a.$ending" --max-size "${limit}K"
        (($(size "a.$ending") <= limit * 1000 && $(size "a.$ending") > limit * 500))
    done <<<'png 20
webp 40
apng 150
mp4 9
gif 20'
    grep -E 'colours, [0-9.]+ frames a second for 20, [0-9]+x[0-9]+ pixels for 160x100' "$scratch/errors"
    same "$(identify -format '%T\n' a.gif | awk '{ sum += $1 } END { print sum }')" 100
    "$glowlife" render "$@" -o - --format gif --max-size '20 kB' | cmp - a.gif
    "$glowlife" render "$@" -o roomy.gif --max-size 8MiB 2>said
    "$glowlife" render "$@" -o - --format gif | cmp - roomy.gif
    [[ ! -s said ]]
    ends 1 'does not fit in 1000 bytes' "$glowlife" render "$@" -o roomy.gif --max-size 1k
    (($(size roomy.gif) > 30000))
    for limit in 8 8X -1M nan ''; do
        ends 2 'needs a size' film -o a.gif --max-size "$limit"
    done
}

extras_max_size_keeps_the_framing_and_the_room_for_text() {
    lit() { convert "$1" -fuzz 30% -trim -format '%[fx:round(10*w/page.width)]' info:; }
    set -- acorn --cell 20 --size 400x300
    "$glowlife" render "$@" -o whole.png
    "$glowlife" render "$@" -o small.png --max-size $(($(size whole.png) / 3))
    same "$(lit small.png)" "$(lit whole.png)"
    "$glowlife" text 'Happy birthday' --size 640x120 -o a.png --max-size 9K
    ends 1 'larger --max-size' "$glowlife" text 'Happy birthday' --size 640x120 -o a.png --max-size 1K
}

extras_of_a_terminal_are_progress_and_a_last_line() {
    script -qec "$(printf %q "$glowlife") render toad --size 40x30 --duration 2 -o a.gif" /dev/null >shown
    grep -q 'frames.\[K' shown
    tail -n 1 shown | grep -F "Wrote a.gif: 40x30 pixels, 50 frames, 2 seconds, $(size a.gif | awk '{ printf "%.3g", $1 / 1000 }') kB."
    # It shows the time left once it has a guess.
    ctrl_c_at '[0-9]+ (s|min) left' \
        "$(printf %q "$glowlife") render soup --generations 100000 --format gray -o /dev/null"
}

# as_golly FILE STEPS [ALGORITHM]: its cells and its rule.
as_golly() {
    bgolly -a "${3:-QuickLife}" -q -q -m "$2" -o golly.rle "$1" >/dev/null 2>&1
    grep -v '^#' golly.rle
}

patterns_come_back_out_as_golly_runs_them() {
    local rule algorithm
    while read -r rule algorithm; do
        "$glowlife" render soup --size 300x200 --cell 8 --rule "$rule" -o soup.rle
        "$glowlife" render soup.rle --from 40 -o later.rle
        same "$(as_golly later.rle 7 "$algorithm")" "$(as_golly soup.rle 47 "$algorithm")"
        (($(wc -L <later.rle) <= 70 && $(wc -l <later.rle) > 4))
    done <<<'B3/S23:P37,25 QuickLife
B2n3/S23-q:K30,20* QuickLife
345/2/30 Generations'
    "$glowlife" render "$gun" --from 1000 -o later.rle
    same "$(as_golly later.rle 0)" "$(as_golly "$gun" 1000)"
}

patterns_keep_their_place_name_and_comments() {
    {
        printf '#CXRLE Pos=-7,5\n#N Flieger ü\n'
        printf '#C line %s\n' {1..900}
        printf '#C\n#C last\nx = 3, y = 3\nbo$2bo$3o!\n'
    } >a.rle
    "$glowlife" render a.rle -o - --format rle | cmp - <(sed 's|y = 3|&, rule = B3/S23|' a.rle)
    "$glowlife" render a.rle --from 400 -o b.rle
    same "$(head -n 1 b.rle) $(grep -c 'by 400 generations' b.rle)" '#CXRLE Pos=93,105 1'
    same "$("$glowlife" render a.rle --view -7,7,2x9 -o - --format rle | tail -n 1)" '2o!'
    same "$("$glowlife" render acorn -o - --format rle | grep -c 'Acorn\|Corderman')" 2
    "$glowlife" render diehard --from 200 -o dead.rle
    same "$("$glowlife" info dead.rle --json | jq .population)" 0
    ends 1 'holds at most' "$glowlife" render "$gun" --from 2^40 -o far.rle
}

safety_no_input_is_replaced() {
    cp "$gun" a.rle
    film -o 'f%d.png'
    ln -s a.rle soft.gif
    ln a.rle hard.gif
    cp "$(fc-match -f '%{file}')" font.png
    cksum ./* >"$scratch/sums"
    local output
    for output in a.rle "../${PWD##*/}/a.rle" soft.gif hard.gif; do
        ends 1 'a.rle is an input' "$glowlife" render a.rle --format gif -o "$output"
    done
    # shellcheck disable=SC2094 # that is the mistake
    {
        ends 1 'is an input' "$glowlife" render - -o a.rle <a.rle
        ends 1 'is an input' "$glowlife" render a.rle -o - --format rle >>a.rle
    }
    ends 1 'f2.png is an input' "$glowlife" morph f1.png f2.png -o f2.png
    ends 1 'f3.png is an input' "$glowlife" morph f3.png -o 'f%d.png'
    ends 1 'font.png is an input' "$glowlife" text a --font font.png -o font.png
    echo "<fontconfig><dir>$PWD</dir><cachedir>$scratch/cache</cachedir></fontconfig>" >"$scratch/fonts.conf"
    FONTCONFIG_FILE=$scratch/fonts.conf ends 1 'font.png is an input' \
        "$glowlife" text a --font "$(fc-match -f '%{family[0]}')" -o font.png
    cksum ./* | cmp - "$scratch/sums"
    same "$(find . -name '.glowlife*')." .
    ends 0 'f3.png is left from before' film --generations 1 -o 'f%d.png'
}

safety_links_and_descriptors_are_written_through() {
    film -o plain.gif
    mkdir folder
    ln -s ../target.gif folder/second
    ln -s folder/second link.gif
    film -o link.gif
    [[ -L link.gif && -L folder/second ]]
    cmp target.gif plain.gif
    echo before >log
    film --format gif -o /dev/stdout >>log
    film --format gif -o /dev/fd/5 5>>log
    cmp log <(echo before && cat plain.gif plain.gif)
    ln -s round round
    ends 1 'symbolic links' film --format gif -o round
}

# The pattern would never get there.
safety_a_file_that_cannot_be_written_is_refused_before_any_work() {
    set -- "$glowlife" render soup --rule B34/S34:T500,500 --from 2^62
    ends 1 'nodir/a.gif: No such file' "$@" -o nodir/a.gif
    ends 1 'nodir/0.png: No such file' "$@" -o 'nodir/%d.png'
    ends 1 'Is a directory' "$@" --format gif -o .
    ends 1 'standard output: it is closed' "$@" -o - --format webm >&-
}

# wrap COMMANDS: they run before ffmpeg does.
wrap() {
    printf '#!/bin/bash\n%s\nexec %q "$@"\n' "$1" "$ffmpeg" >ffmpeg
    chmod +x ffmpeg
}

safety_the_status_of_ffmpeg_decides_and_its_signals_are_the_usual() {
    wrap 'echo a warning >&2; grep -E "Sig(Blk|Ign)" /proc/self/status >signals'
    env --ignore-signal=CHLD --default-signal=INT,QUIT,PIPE,HUP PATH="$PWD:$PATH" \
        "$glowlife" render toad --size 32x32 --generations 1 --fps 4 -o a.mp4
    same "$(probe a.mp4 stream=nb_frames)" 4
    local name mask
    while read -r name mask; do
        same "$name $((0x$mask & 0x7FFFFFFF))" "$name 0"
    done <signals
    wrap 'echo a warning >&2; echo the cause >&2; exit 1'
    PATH="$PWD:$PATH" ends 1 'the cause' film -o a.mp4
    same "$(probe a.mp4 stream=nb_frames)" 4
}

safety_a_video_whose_last_write_failed_is_not_kept() {
    wrap 'trap "" XFSZ; ulimit -f 1'
    local ending
    for ending in mp4 webm mov; do
        PATH="$PWD:$PATH" ends 1 'too large' film -o a.$ending
    done
    same "$(ls -A)" ffmpeg
}

safety_a_finished_video_is_kept_even_if_it_cannot_have_its_name() {
    wrap 'mkdir a.mp4'
    PATH="$PWD:$PATH" ends 1 'the finished file is .glowlife-' film -o a.mp4
    same "$(probe .glowlife-* stream=nb_frames)" 6
}

safety_video_goes_down_a_pipe() {
    local format
    for format in mp4 mov; do
        film --format $format --sound -o - | cat >a.$format
        same "$(probe a.$format packet=codec_type | grep -c video)" 6
        same "$(probe a.$format stream=start_time | sed -n 1p)" 0.000000
    done
}

run_group "$2"
