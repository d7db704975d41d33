"""`make bench`: arbitre beside its peers, on loopback, in one run. It needs Linux and two cores."""
