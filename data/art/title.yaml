# The title screen's logo, drawn as a sprite is: see SPRITES in feint-brain(5).
palette: {a: 230, b: 228, c: 221, d: 214, e: 208,
          r: 196, l: 210, h: 224, m: 160, k: 88, w: 231, g: 250, y: 220, s: 229}
logo: |
  ..aaaaaaaa..aaaaaaaa..aaa..aaa....aaa..aaaaaaaaa............rrrrrrr...
  ..aaaaaaaa..aaaaaaaa..aaa..aaaa...aaa..aaaaaaaaa..........rrlllllrrrr.
  ..bbbbbbbb..bbbbbbbb..bbb..bbbb...bbb..bbbbbbbbb.........rrlhhllrrrrrr
  ..bbb.......bbb.......bbb..bbbbb..bbb.....bbb........wwwmrrllrrrrrrrrr
  .bbb.......bbb.......bbb..bbbbb..bbb.....bbb.........wwwmrrrrrrrrrrrrr
  .ccccccc...ccccccc...ccc..cccccc.ccc.....ccc....ssss.wywmrrrrrrrrrrrrr
  .ccccccc...ccccccc...ccc..ccc.cccccc.....ccc.........wwwmrrrkkkkkrrrrm
  .ccc.......ccc.......ccc..ccc..ccccc.....ccc.........wywmrrrrlllrkrrmm
  ccc.......ccc.......ccc..ccc..ccccc.....ccc...ssssss.gggmmrrrrrrrkmmm.
  ddd.......dddddddd..ddd..ddd...dddd.....ddd..........ggg.mmrrrrrm.....
  ddd.......dddddddd..ddd..ddd...dddd.....ddd...............mmmmmm......
  eee.......eeeeeeee..eee..eee....eee.....eee...........................
