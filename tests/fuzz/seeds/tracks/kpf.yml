- { geom: { id1: 5, ts0: 30, ts1: 1.0, g0: 10 20 40 60 } }
- geom:
    id1: 5
    ts0: 1
    g0: 0 0 5 5
- { types: { id1: 5, cset3: { bag: 1.0 } } }
- { act: { actors: [{id1: 5}], act2: {sit: 1.0}, timespan: [{tsr0: [0, 300]}] } }
