dist_pkgdata_DATA = \
	data/config.yaml

brainsdir = $(pkgdatadir)/brains
dist_brains_DATA = \
	data/brains/recruit.yaml \
	data/brains/veteran.yaml

botsdir = $(pkgdatadir)/bots
dist_bots_SCRIPTS = \
	data/bots/example.py
