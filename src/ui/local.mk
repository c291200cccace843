libfeint_a_SOURCES += \
	src/ui/campaign/campaign_menu.c src/ui/campaign/campaign_menu.h \
	src/ui/campaign/deploy_screen.c \
	src/ui/campaign/map_screen.c \
	src/ui/campaign/page_words.c src/ui/campaign/page_words.h \
	src/ui/campaign/plain_run.c src/ui/campaign/plain_run.h \
	src/ui/campaign/question_screen.c \
	src/ui/campaign/question_words.c src/ui/campaign/question_words.h \
	src/ui/campaign/reward_words.c src/ui/campaign/reward_words.h \
	src/ui/campaign/road_map.c src/ui/campaign/road_map.h \
	src/ui/campaign/run_frame.c src/ui/campaign/run_frame.h \
	src/ui/campaign/run_list.c src/ui/campaign/run_list.h \
	src/ui/campaign/run_pages.c src/ui/campaign/run_pages.h \
	src/ui/campaign/run_screens.c src/ui/campaign/run_screens.h \
	src/ui/campaign/run_words.c src/ui/campaign/run_words.h \
	src/ui/campaign/story_screen.c \
	src/ui/campaign/way_words.c src/ui/campaign/way_words.h \
	src/ui/duel/band.c src/ui/duel/band.h \
	src/ui/duel/bout.c src/ui/duel/bout.h \
	src/ui/duel/chain_list.c src/ui/duel/chain_list.h \
	src/ui/duel/chain_panel.c src/ui/duel/chain_panel.h \
	src/ui/duel/coach.c src/ui/duel/coach.h \
	src/ui/duel/coach_words.c src/ui/duel/coach_words.h \
	src/ui/duel/combos_panel.c src/ui/duel/combos_panel.h \
	src/ui/duel/duel_anim.h \
	src/ui/duel/duel_draw.c \
	src/ui/duel/duel_layout.c src/ui/duel/duel_layout.h \
	src/ui/duel/duel_screen.c src/ui/duel/duel_screen.h \
	src/ui/duel/duel_transcript.c src/ui/duel/duel_transcript.h \
	src/ui/duel/duel_view.c src/ui/duel/duel_view.h \
	src/ui/duel/duel_words.c src/ui/duel/duel_words.h \
	src/ui/duel/gauges.c src/ui/duel/gauges.h \
	src/ui/duel/help_words.c src/ui/duel/help_words.h \
	src/ui/duel/lessons.c src/ui/duel/lessons.h \
	src/ui/duel/moves_panel.c src/ui/duel/moves_panel.h \
	src/ui/duel/plain.c src/ui/duel/plain.h \
	src/ui/duel/plan_words.c src/ui/duel/plan_words.h \
	src/ui/duel/result_words.c src/ui/duel/result_words.h \
	src/ui/duel/round_show.c src/ui/duel/round_show.h \
	src/ui/duel/scene.c src/ui/duel/scene.h \
	src/ui/duel/stage.c src/ui/duel/stage.h \
	src/ui/duel/tell_words.c src/ui/duel/tell_words.h \
	src/ui/duel/watch_duel.c src/ui/duel/watch_duel.h \
	src/ui/menus/banner.c src/ui/menus/banner.h \
	src/ui/menus/battle_menu.c src/ui/menus/battle_menu.h \
	src/ui/menus/brain_menu.c src/ui/menus/brain_menu.h \
	src/ui/menus/fighter_menu.c src/ui/menus/fighter_menu.h \
	src/ui/menus/game_card.c src/ui/menus/game_card.h \
	src/ui/menus/gauntlet.c \
	src/ui/menus/pickers.c src/ui/menus/pickers.h \
	src/ui/menus/saved_games.c \
	src/ui/menus/settings_screen.c \
	src/ui/menus/spectate.c src/ui/menus/spectate.h \
	src/ui/menus/title.c \
	src/ui/menus/tutorial.c \
	src/ui/skirmish/display.c src/ui/skirmish/display.h \
	src/ui/skirmish/display_help.c \
	src/ui/skirmish/display_keys.c \
	src/ui/skirmish/display_step.c \
	src/ui/skirmish/display_tells.c \
	src/ui/skirmish/skirmish_layout.c src/ui/skirmish/skirmish_layout.h \
	src/ui/skirmish/skirmish_screen.c src/ui/skirmish/skirmish_screen.h \
	src/ui/skirmish/skirmish_transcript.c src/ui/skirmish/skirmish_transcript.h \
	src/ui/skirmish/watch_skirmish.c src/ui/skirmish/watch_skirmish.h \
	src/ui/skirmish/board/board.c src/ui/skirmish/board/board.h \
	src/ui/skirmish/board/board_cells.c \
	src/ui/skirmish/board/board_panel.c \
	src/ui/skirmish/board/board_play.c src/ui/skirmish/board/board_play.h \
	src/ui/skirmish/board/board_words.c src/ui/skirmish/board/board_words.h \
	src/ui/skirmish/board/plain_board.c src/ui/skirmish/board/plain_board.h \
	src/ui/skirmish/board/turn_plan.c src/ui/skirmish/board/turn_plan.h \
	src/ui/skirmish/cards/card_heading.c \
	src/ui/skirmish/cards/card_legend.c \
	src/ui/skirmish/cards/card_look.c \
	src/ui/skirmish/cards/card_mind.c \
	src/ui/skirmish/cards/card_squads.c \
	src/ui/skirmish/cards/card_tasks.c \
	src/ui/skirmish/cards/display_cards.c \
	src/ui/skirmish/cards/field_card.c src/ui/skirmish/cards/field_card.h \
	src/ui/skirmish/debrief/debrief.c src/ui/skirmish/debrief/debrief.h \
	src/ui/skirmish/debrief/debrief_chart.c \
	src/ui/skirmish/debrief/debrief_table.c \
	src/ui/skirmish/debrief/debrief_words.c src/ui/skirmish/debrief/debrief_words.h \
	src/ui/skirmish/map/animation.h \
	src/ui/skirmish/map/display_camera.c \
	src/ui/skirmish/map/display_effects.c \
	src/ui/skirmish/map/display_map.c \
	src/ui/skirmish/map/display_token.c \
	src/ui/skirmish/map/tile_ground.c \
	src/ui/skirmish/map/tile_token.c \
	src/ui/skirmish/map/tiles.h \
	src/ui/skirmish/prompts/draft.c src/ui/skirmish/prompts/draft.h \
	src/ui/skirmish/prompts/landmarks.c src/ui/skirmish/prompts/landmarks.h \
	src/ui/skirmish/prompts/march.c src/ui/skirmish/prompts/march.h \
	src/ui/skirmish/prompts/move_plan.c src/ui/skirmish/prompts/move_plan.h \
	src/ui/skirmish/prompts/prompt_cell.c \
	src/ui/skirmish/prompts/prompt_order.c \
	src/ui/skirmish/prompts/prompt_shape.c \
	src/ui/skirmish/prompts/prompt_squads.c \
	src/ui/skirmish/prompts/prompt_turn.c \
	src/ui/skirmish/prompts/prompt_verb.c \
	src/ui/skirmish/prompts/prompts.h \
	src/ui/skirmish/words/danger.c src/ui/skirmish/words/danger.h \
	src/ui/skirmish/words/dossier_words.c src/ui/skirmish/words/dossier_words.h \
	src/ui/skirmish/words/mind_words.c src/ui/skirmish/words/mind_words.h \
	src/ui/skirmish/words/skirmish_words.c src/ui/skirmish/words/skirmish_words.h \
	src/ui/skirmish/words/tells.c src/ui/skirmish/words/tells.h \
	src/ui/term/bindings.c src/ui/term/bindings.h \
	src/ui/term/canvas.c src/ui/term/canvas.h \
	src/ui/term/cast.c src/ui/term/cast.h \
	src/ui/term/device.c src/ui/term/device.h \
	src/ui/term/draw.c src/ui/term/draw.h \
	src/ui/term/key_labels.c src/ui/term/key_labels.h \
	src/ui/term/keys.c src/ui/term/keys.h \
	src/ui/term/paint.c src/ui/term/paint.h \
	src/ui/term/repeats.c src/ui/term/repeats.h \
	src/ui/term/terminal.c src/ui/term/terminal.h \
	src/ui/widgets/build_words.c src/ui/widgets/build_words.h \
	src/ui/widgets/fact_words.c src/ui/widgets/fact_words.h \
	src/ui/widgets/foe_card.c src/ui/widgets/foe_card.h \
	src/ui/widgets/frame.c src/ui/widgets/frame.h \
	src/ui/widgets/lettering.c src/ui/widgets/lettering.h \
	src/ui/widgets/log.c src/ui/widgets/log.h \
	src/ui/widgets/menu.c src/ui/widgets/menu.h \
	src/ui/widgets/page.c src/ui/widgets/page.h \
	src/ui/widgets/pane.c src/ui/widgets/pane.h \
	src/ui/widgets/portrait.c src/ui/widgets/portrait.h \
	src/ui/widgets/sentence.c src/ui/widgets/sentence.h \
	src/ui/widgets/skyline.c src/ui/widgets/skyline.h \
	src/ui/widgets/watch.c src/ui/widgets/watch.h

tests_ui_suite_CPPFLAGS = $(SUITE_FLAGS)
tests_ui_suite_CFLAGS = $(LANGUAGE)
tests_ui_suite_LDADD = $(SUITE_LIBS)
tests_ui_suite_SOURCES = \
	tests/ui/test_board.c \
	tests/ui/test_bindings.c \
	tests/ui/test_cast.c \
	tests/ui/test_chain_panel.c \
	tests/ui/test_coach.c \
	tests/ui/test_controls.c \
	tests/ui/test_debrief.c \
	tests/ui/test_plans.c \
	tests/ui/test_dossier.c \
	tests/ui/test_duel_screen.c \
	tests/ui/test_map.c \
	tests/ui/test_menus.c \
	tests/ui/test_skirmish_cards.c \
	tests/ui/test_keys.c \
	tests/ui/test_reload.c \
	tests/ui/test_replay_chance.c \
	tests/ui/test_run_screens.c \
	tests/ui/test_saves.c \
	tests/ui/test_skirmish_screen.c \
	tests/ui/test_slips.c \
	tests/ui/test_stage.c \
	tests/ui/test_stray_input.c \
	tests/ui/test_tells.c \
	tests/ui/test_terminal.c \
	tests/ui/test_tutorial.c
