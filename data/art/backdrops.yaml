# The places that a sprite's `backdrop` can name; the first is the usual one. Each is a picture, as
# in a sprite's file, with a palette for each theme. Its top left colour goes on up behind the
# health bars, so text must be legible on that. A wider window mirrors its edges.

# A castle at sunset, or by day.
keep:
  dark:
    {a: 17, b: 18, c: 54, d: 90, e: 132, s: 146, m: 173, f: 53, n: 234, w: 221, x: 95, y: 235, z: 237}
  light:
    {a: 195, b: 195, c: 159, d: 159, e: 230, s: 231, m: 229, f: 151, n: 109, w: 66, x: 107, y: 187, z: 180}
  rows: |
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaasaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaasaaaaaaaa
    aaaaaaasaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaasaaaaaaaaaaaaaaaaaaaaaaaaaaa
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmmmmmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsmmmmnmmmmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmmmmnnnmmmmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsbbb
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmmmmnnnnnmmmmbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    cccccccccccccccccccccccccccccccccmmmmmmnwnmmmmmmcccccccccccccccccccccccccccccccc
    cccnffffcccccccccccccccccccccccccmnmnmmnnnmmnmnmccccccccccccccccccccccccccccnccc
    ffnnnffffffcccccccccccccccccccccmmnnnmmnnnmmnnnmmccccccccccccccccccccccffffnnncc
    ffnnnffffffffccccccccccccccccccfffnwnnnnnnnnnwnmmcccccccccccccccccccfffffffnnnff
    fnnnnnffffffffffffffddddddffffffffnnnnnnnnnnnnnmmdddddddddddddddffffffffffnnnnnf
    fnnnnnffffffffffffffffffffffffffffnnnnnnwnnnnnnfmddddddddfffffffffffffffffnnnnnf
    fffnffffffffffffffffffffffffffffffnnnnnnwnnnnnnfffffffffffffffffffffffffffffnfff
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzyyyyyyyyyyyyyzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
    yyyzzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzzyyy

# A hut on stilts in a fen.
marsh:
  dark:
    {a: 233, b: 17, c: 23, d: 22, s: 109, m: 194, f: 236, n: 232, w: 191, x: 58, y: 235, z: 23}
  light:
    {a: 195, b: 195, c: 194, d: 194, s: 231, m: 229, f: 151, n: 108, w: 228, x: 107, y: 150, z: 116}
  rows: |
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    nnnaanaansaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaasaaaaaaaaaaaaaaaaaaaaanaaannnn
    nnnnnnnnaaaaaaaaaaaaaaaaaaaaaaasaaammaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaannnnnnn
    nnnaaafaaaaaaaaaaaaaaaaaaaaaaaaaaammmmaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaasaaafaaann
    nnaaaafaaaaaaaaaaaaaaaaaaaaaaaaaammmmmmaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaafaaann
    nnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmmmmmmbnnnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnn
    nnnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmmmmbnnnnnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnnnn
    nnnnnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbmmbnnnnnnnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnn
    nnbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnnnnnbbbbbbbbbbbbbbbbbbbbbbbbbbwbbbbbbbnn
    nncccccccccccccccccccccccccccccccwcccccnnwnncccccccccccccccccccccccccccccccccfnn
    nnffcccwcccccccccccccccccccccncccccccccnnnnnnnnccccccccccccccccccccccccfffffffnn
    nnnfffffffffffcccccccccffffffnffnccccccncffnffnfffffwcccccccccfffffffffffffffnnn
    nnnffffffffffffffffffffffffffnfnnffffffnfffnffnffffffffffffffffffffffffffffffnnn
    nnnnfffffffffffffffffffffffffnnnfnfffffnfffnffnfffffffffffffffffffffffffffffnnnn
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzyyyyyyyyyyyyyzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
    yyyzzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzzyyy

# Snow, under the northern lights.
peaks:
  dark:
    {a: 233, b: 17, c: 18, d: 25, s: 153, m: 36, o: 23, f: 60, w: 189, n: 236, x: 146, y: 60, z: 103}
  light:
    {a: 195, b: 195, c: 153, d: 153, s: 231, m: 231, o: 231, f: 146, w: 231, n: 110, x: 231, y: 189, z: 153}
  rows: |
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaasaaaaaaaaaaaaaaaaaaaaaaammmmmmmaaaaaaaaaaammmmmmasaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaasmooooooommmaaaaammmooooooaaaaaaaaaaaaasaaaaaaaaaaaaa
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbobbbbbbbooomwmmmooobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwwwoobbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbsbbbb
    bbbbwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwfwwwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwbbbb
    bbbwwwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwwffwwwwbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbwwwbbb
    cwwfwwwwcccccccccccccccccccccccccccwffffwwwwwcccccccccccccccccccccccccccwwfwwwwc
    wfffffwffcccccccccccccccccccccwfccffffffffwffwccccfccccccccccccccccccccffffwffwf
    ffffffffffccccccccccccccccccfffffffffffffffffffcfffffcccccccccccccccccffffffffff
    ffffffffffffcccccccccccccccfffffffffffffffffffffffffffccccccccccccccffffffffffff
    nnnffffffffffddddddddddddffffffffnnnnfffffffffffffffffffdddddddddddfffffffffffnn
    nnnnnnffffffffffffffffffffffffnnnnnnnnnnffffffnnnnnnffffffffffffffffffffffnnnnnn
    nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzyyyyyyyyyyyyyzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
    yyyzzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzzyyy

# A gate before a great low moon.
temple:
  dark:
    {a: 233, b: 17, c: 24, d: 30, s: 152, m: 152, g: 233, f: 23, n: 232, p: 175, q: 132, x: 240, y: 234, z: 236}
  light:
    {a: 230, b: 230, c: 224, d: 223, s: 231, m: 231, g: 167, f: 181, n: 138, p: 218, q: 211, x: 144, y: 187, z: 181}
  rows: |
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaasaaaaaaaaaaaaasaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaasaaaaaaaaaaaaa
    pppqpaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaammmmmmaaaaaaaaasaaaaaaaaaaaaaaaaaaaaaapqppp
    pqpppqppbbbbbbbbbbbbbbbbbbbbbbbbbbbmmmmmmmmmmbbbbbbbbbbbbbbbbbbbbbbbbbbbppqpppqp
    ppnpppqpppbbbbbbbbbbbbbbbbbbbbbbbbmmmmmmmmmmmmbbbbbbbbbbbbbbbbbbbbbbbbpppqpppnpp
    qpnnqpbqqbbbbbbbbbbbbbbbbbbbbbbbbbgmmmmmmmmmmgbbbbbbbbbbbbbbbbbbbbbbbbbqqbpqnnpq
    bbnnbbbbpbbbbbbbbbbbbbbbbbbbbbbbbmggggggggggggmbbbbbbbbbbbbbbbbbbbbbbbbpbbbbnnbb
    cnnccccccccccccccccccccccccccccccmmmmgmmmmgmmmmccccccccccccccccccccccccccccccnnc
    cnnccccpcccccccccccccccccccccccccmmmggggggggmmmcccccccccccccccccccccccccpccccnnc
    cnnccccccccccccccccccccccccccccccmmmmgmmmmgmmmmccccccccccccccccccccccccccccccnnc
    fnnffccccccccccccccccccccccccccccmmmmgmmmmgmmmmccccccccccccccccccccccccccccffnnf
    fnnffpffffffffffdddddddddddddddddmmmmgmmmmgmmmmddddddddddddddddddfffffffffpffnnf
    fnnffffffffffffffffffffffffffffffffmmgmmmmgmmmfffffffffffffffffffffffffffffffnnf
    nnnnffffffffffffffffffffffffffffffffggffffggffffffffffffffffffffffffffffffffnnnn
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzyyyyyyyyyyyyyzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
    yyyzzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzzzyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyzzzzyyy
