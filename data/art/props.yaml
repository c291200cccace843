# What duellists throw, hold and win, as in a sprite's file. Each faces right.
palette:
  {r: 196, d: 124, l: 210, w: 231, v: 250, y: 226, o: 208, c: 87, b: 38, p: 135, q: 91, g: 84, k: 16}

# A glove is held upright, and turned to fly.
glove: |
  ...rrl.
  ..drrll
  l.drrrr
  rrdrrrr
  .rrrrrd
  ..dddd.
  ..vwww.
charged glove: |
  ...rrrl..
  ..drrrll.
  ..drrrrlr
  rl.drrrrr
  rrddrrrrr
  .rrrrrrd.
  y.ddddd.y
  .yvwwwwy.
  ..oyyyo..
great glove: |
  ....rrrll..
  ...drrrlwl.
  ..ddrrrrllr
  ..ddrrrrrlr
  rl.drrrrrrr
  rrldrrrrrrr
  drrrdrrrrrd
  y.rrrrrrdd.
  oy.dddddd.y
  .oyvwwwwwyo
  ..ooyyyyoo.
streak: |
  ....oooyyy
  ..........
  ddoooyyyww
  ..........
  ......ooyy
shield: |
  cw...
  .cw..
  .bcw.
  ..bcw
  ..bcw
  ..bcw
  ..bcw
  ..bcw
  ..bcw
  ..bcw
  ..bcw
  .bcw.
  .cw..
  cw...
burst: |
  ....y....
  .y..y..y.
  ..yywyy..
  ..ywwwy..
  yywwwwwyy
  ..ywwwy..
  ..yywyy..
  .y..y..y.
  ....y....
embers: |
  .....o.....
  .o.......o.
  ...........
  ...........
  ...........
  y.........y
  ...........
  ...........
  ...........
  .o.......o.
  .....o.....
star: |
  ...y...
  ..ywy..
  yyywyyy
  .yyyyy.
  ..yyy..
  .yo.oy.
spark: |
  .y.
  ywy
  .y.
cross: |
  .g.
  gwg
  .g.
curse: |
  .....pppp.
  q.qqpppppp
  .qqppkpkpp
  qq.qppppp.
  ..q..p.p..
dust: |
  ..v................v..
  .vvv..............vvv.
  v.vvv............vvv.v

# One for each kind of prize in the campaign.
eye: |
  ....qqqqqq....
  ..qqwwppwwqq..
  qqwwwpkkpwwwqq
  qqwwwpkkpwwwqq
  ..qqwwppwwqq..
  ....qqqqqq....
dagger: |
  ....y.........
  ....o.........
  ydddywwwwwwww.
  orrrovvvvvvvvw
  ....o.........
  ....y.........
jewel: |
  ..ywwyyyo..
  .ywwyyyyoo.
  yyyyyyyoooo
  .oyyyyoooo.
  ...oyooo...
  .....o.....
banner: |
  ybbbbccbbbbbb
  vbbbcwwcbbb..
  vbbbcwwcbbb..
  vbbbbccbbbbbb
  v............
  v............
buckler: |
  cccwwwccc
  cbbbwbbbc
  cbwwwwwbc
  .cbbwbbc.
  ..cbwbc..
  ...ccc...
