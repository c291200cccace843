about: You, with a headband and a glove.
palette: {h: 130, g: 94, w: 231, s: 223, t: 180, i: 16, e: 16, b: 33, c: 26, l: 75, y: 220, n: 25, k: 252}
ready: |
  .....h..hh.h..
  ....hhhhhhhh..
  ...ghhhhhhhhh.
  .wwwwwwwwwww..
  w..gghssssss..
  .w.ggssissis..
  ...gtssesses..
  ....ttssssss..
  ....cctttt....
  ...cbbbwwbl...
  ..ccbbbbwbbl..
  ..sscbbbbbb...
  ..ssyyyyyyy...
  ....nnnnnnn...
  ...nnn...nnn..
  ..kkkk...kkkk.
stunned: {i: 223}
fallen: |
  ....ss............
  .hhwsess..........
  hhhwssss.wbl....k.
  .hhwsesstbbbby.nkk
  hhgwsstttbbbbynnkk
  .ggwggt.ccssbynnk.
  ww..w....css......
hit: {i: 223}
