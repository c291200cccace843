dist_man_MANS = \
	man/feint-bot.5 \
	man/feint-brain.5 \
	man/feint-campaign.6 \
	man/feint-config.5 \
	man/feint-encounter.5 \
	man/feint-fighter.5 \
	man/feint-lab.6 \
	man/feint-recording.5 \
	man/feint-scenario.5 \
	man/feint-sprite.5 \
	man/feint.6
