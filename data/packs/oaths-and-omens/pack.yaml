version: 1
name: Oaths and Omens
summary: Twelve cards a side that ask you to choose, to save up and to bluff.
