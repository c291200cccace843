dist_pkgdata_DATA = \
	data/armoury.yaml \
	data/campaign.yaml \
	data/config.yaml \
	data/sentries.yaml \
	data/tutor.yaml \
	data/fields.yaml

brainsdir = $(pkgdatadir)/brains
dist_brains_DATA = \
	data/brains/berserker.yaml \
	data/brains/champion.yaml \
	data/brains/commander.yaml \
	data/brains/hexer.yaml \
	data/brains/marshal.yaml \
	data/brains/master.yaml \
	data/brains/mob.yaml \
	data/brains/recruit.yaml \
	data/brains/rival.yaml \
	data/brains/trickster.yaml \
	data/brains/turtle.yaml \
	data/brains/veteran.yaml

judgesdir = $(pkgdatadir)/judges
dist_judges_DATA = \
	data/judges/standard.yaml

scenariosdir = $(pkgdatadir)/scenarios
dist_scenarios_DATA = \
	data/scenarios/bridge.yaml \
	data/scenarios/crossroads.yaml \
	data/scenarios/drill.yaml \
	data/scenarios/escort.yaml \
	data/scenarios/ford.yaml \
	data/scenarios/host-small.yaml \
	data/scenarios/host.yaml \
	data/scenarios/patrol.yaml \
	data/scenarios/regicide.yaml \
	data/scenarios/siege.yaml \
	data/scenarios/tower.yaml

spritesdir = $(pkgdatadir)/sprites
dist_sprites_DATA = \
	data/sprites/berserker.yaml \
	data/sprites/champion.yaml \
	data/sprites/default.yaml \
	data/sprites/hexer.yaml \
	data/sprites/machine.yaml \
	data/sprites/master.yaml \
	data/sprites/player.yaml \
	data/sprites/recruit.yaml \
	data/sprites/rival.yaml \
	data/sprites/trickster.yaml \
	data/sprites/turtle.yaml \
	data/sprites/veteran.yaml

artdir = $(pkgdatadir)/art
dist_art_DATA = \
	data/art/backdrops.yaml \
	data/art/props.yaml \
	data/art/title.yaml \
	data/art/wardrobe.yaml

botsdir = $(pkgdatadir)/bots
dist_bots_SCRIPTS = \
	data/bots/example.py \
	data/bots/skirmish.py

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = \
	data/completion/feint
