dist_pkgdata_DATA = \
	data/armoury.yaml \
	data/campaign.yaml \
	data/config.yaml \
	data/partner.yaml \
	data/partner-fighter.yaml \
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
	data/brains/veteran.yaml \
	data/brains/warband.yaml

foesdir = $(pkgdatadir)/foes
dist_foes_DATA = \
	data/foes/arbalist.yaml \
	data/foes/boxer.yaml \
	data/foes/fencer.yaml \
	data/foes/headsman.yaml \
	data/foes/juggler.yaml \
	data/foes/knight.yaml \
	data/foes/monk.yaml \
	data/foes/ogre.yaml \
	data/foes/thug.yaml \
	data/foes/troll.yaml \
	data/foes/viper.yaml \
	data/foes/witch.yaml \
	data/foes/zealot.yaml

foetasksdir = $(pkgdatadir)/foes/common
dist_foetasks_DATA = \
	data/foes/common/fighting.yaml \
	data/foes/common/watchful.yaml

fightersdir = $(pkgdatadir)/fighters
dist_fighters_DATA = \
	data/fighters/adept.yaml \
	data/fighters/alchemist.yaml \
	data/fighters/arbalist.yaml \
	data/fighters/boxer.yaml \
	data/fighters/brawler.yaml \
	data/fighters/fencer.yaml \
	data/fighters/headsman.yaml \
	data/fighters/juggler.yaml \
	data/fighters/knight.yaml \
	data/fighters/monk.yaml \
	data/fighters/ogre.yaml \
	data/fighters/sentinel.yaml \
	data/fighters/thug.yaml \
	data/fighters/troll.yaml \
	data/fighters/viper.yaml \
	data/fighters/witch.yaml \
	data/fighters/zealot.yaml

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
	data/scenarios/lesson.yaml \
	data/scenarios/millpond.yaml \
	data/scenarios/patrol.yaml \
	data/scenarios/postern.yaml \
	data/scenarios/regicide.yaml \
	data/scenarios/siege.yaml \
	data/scenarios/totem.yaml \
	data/scenarios/tower.yaml

spritesdir = $(pkgdatadir)/sprites
dist_sprites_DATA = \
	data/sprites/arbalist.yaml \
	data/sprites/berserker.yaml \
	data/sprites/boxer.yaml \
	data/sprites/champion.yaml \
	data/sprites/default.yaml \
	data/sprites/fencer.yaml \
	data/sprites/headsman.yaml \
	data/sprites/hexer.yaml \
	data/sprites/juggler.yaml \
	data/sprites/knight.yaml \
	data/sprites/machine.yaml \
	data/sprites/master.yaml \
	data/sprites/monk.yaml \
	data/sprites/ogre.yaml \
	data/sprites/player.yaml \
	data/sprites/recruit.yaml \
	data/sprites/rival.yaml \
	data/sprites/thug.yaml \
	data/sprites/trickster.yaml \
	data/sprites/troll.yaml \
	data/sprites/turtle.yaml \
	data/sprites/veteran.yaml \
	data/sprites/viper.yaml \
	data/sprites/witch.yaml \
	data/sprites/zealot.yaml

artdir = $(pkgdatadir)/art
dist_art_DATA = \
	data/art/backdrops.yaml \
	data/art/figures.yaml \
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
