names:
  0: person
  2: car
