about: An old soldier with an eye patch, a grey moustache and a dented breastplate.
backdrop: keep
palette: {h: 253, g: 247, s: 180, t: 137, e: 16, k: 235, m: 109, n: 66, l: 152, c: 130, d: 94, y: 178, b: 95}
ready: |
  ..............
  .....ghhhhh...
  ....ghhhhhhh..
  ...gkksssssh..
  ...ggskkksss..
  ...gtsskkses..
  ...gtsssssss..
  ...dtshhhhhhh.
  ..dcchhtttt.h.
  .dcclmmmmml...
  .dcnnmmmmllm..
  .dcssnmmmmm...
  ddcssdddyydd..
  ddc.nmnmnmn...
  dd..bb...bb...
  ...bbbb..bbbb.
stunned: {e: 231}
fallen: {e: 137}
