"""Every address of the site. docs/compatibility.md lists those that must never change."""

from django.contrib.auth.views import LogoutView
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter, StringConverter

from turnpost.table.models import Board
from turnpost.table.models.keys import KEY_PATTERN
from turnpost.web import (
    accounts,
    campaigns,
    closing,
    danger,
    dice,
    discord,
    exports,
    mail,
    people,
    roll_calls,
    starting,
)
from turnpost.web.boards import pages, posts, reading, threads
from turnpost.web.desk import clock, lineup, map_editor, preview, step_words, steps
from turnpost.web.desk import pages as desk
from turnpost.web.fight import orders
from turnpost.web.fight import pages as fight
from turnpost.web.game import files as game_files
from turnpost.web.game import moves
from turnpost.web.sheets import belongings, editing, pasting, stock
from turnpost.web.sheets import reading as sheets


# These are strict, so that nothing which either database would refuse reaches a query.
class KeyConverter(StringConverter):
    regex = KEY_PATTERN


class TokenConverter(StringConverter):
    regex = "[A-Za-z0-9_:-]{20,200}"


class NumberConverter(IntConverter):
    regex = "[0-9]{1,9}"


register_converter(KeyConverter, "key")
register_converter(TokenConverter, "token")
register_converter(NumberConverter, "number")

IG, OOG = {"board": Board.IG}, {"board": Board.OOG}

campaign_patterns = [
    # Boards
    path("", reading.campaign_front, name="campaign"),
    path("story/", reading.read_board, IG, name="story"),
    path("story/<number:number>/", reading.read_board, IG, name="story-scene"),
    path("talk/", reading.read_board, OOG, name="talk"),
    path("talk/<number:number>/", reading.read_board, OOG, name="talk-scene"),
    path("search/", reading.search, name="search"),
    path("for-the-gm/", reading.posts_for_gm, name="needs-gm"),
    path("images/<key:key>/", reading.image, name="image"),
    path("story/<key:key>/", reading.read_board, IG, name="story-thread"),
    path("talk/<key:key>/", reading.read_board, OOG, name="talk-thread"),
    path("scenes/", threads.thread_list, name="scenes"),
    path("scenes/<key:key>/", threads.edit_thread, name="edit-thread"),
    path("scenes/<key:key>/close/", threads.close_thread, name="close-thread"),
    path("pages/", pages.page_list, name="pages"),
    path("pages/new/", pages.new_page, name="new-page"),
    path("pages/<key:key>/", pages.read_page, name="page"),
    path("pages/<key:key>/edit/", pages.edit_page, name="edit-page"),
    path("pages/<key:key>/history/", pages.page_history, name="page-history"),
    path("pages/<key:key>/delete/", pages.delete_page, name="delete-page"),
    path("story/write/", posts.new_post, IG, name="story-write"),
    path("story/draft/", posts.autosave, IG, name="story-draft"),
    path("talk/write/", posts.new_post, OOG, name="talk-write"),
    path("talk/draft/", posts.autosave, OOG, name="talk-draft"),
    path("story/read/", reading.mark_as_read, IG, name="story-read"),
    path("talk/read/", reading.mark_as_read, OOG, name="talk-read"),
    path("preview/", posts.live_preview, name="post-preview"),
    path("posts/<key:key>/", posts.go_to_post, name="post"),
    path("posts/<key:key>/details/", posts.post_details, name="post-details"),
    path("posts/<key:key>/hide/", posts.hide_post, name="hide-post"),
    path("posts/<key:key>/mark/", posts.mark_for_gm, name="mark-post"),
    path("posts/<key:key>/unread/", posts.mark_as_unread, name="mark-unread"),
    path("posts/<key:key>/remove-image/", posts.remove_image, name="remove-image"),
    # The fight
    path("fight/", fight.fight, name="fight"),
    path("fights/", fight.fight_list, name="fights"),
    path("fights/<number:number>/file/", fight.download_fight, name="fight-file"),
    path("rounds/<key:key>/", fight.read_round, name="round"),
    path("fight/orders/<key:key>/", orders.give_order, name="order"),
    path("fight/orders/<key:key>/reading/", orders.show_reading, name="order-reading"),
    path("fight/orders/<key:key>/settle/", orders.settle_post, name="settle-post"),
    path("fight/orders/<key:key>/description/", orders.describe_order, name="describe"),
    path("fight/orders/<key:key>/standing/", orders.standing_order, name="standing-order"),
    # Sheets
    path("sheets/", sheets.sheet_list, name="sheets"),
    path("sheets/new/", editing.new_sheet, name="new-sheet"),
    path("sheets/clear-fallen/", editing.clear_fallen, name="clear-fallen"),
    path("sheets/paste/", pasting.paste_sheets, name="paste-sheets"),
    path("sheets/paste/correct/", pasting.correct_sheets, name="correct-sheets"),
    path("sheets/beside/", sheets.sheet_beside, name="sheet-beside"),
    path("sheets/approval/", editing.set_approval, name="sheet-approval"),
    path("sheets/requests/<key:key>/", editing.answer_request, name="sheet-request"),
    path("sheets/<key:key>/history/", sheets.sheet_history, name="sheet-history"),
    path(
        "sheets/<key:key>/history/<number:page>/",
        sheets.sheet_history,
        name="earlier-sheet-history",
    ),
    path("sheets/<key:key>/gear/", belongings.change_gear, name="sheet-gear"),
    path("sheets/<key:key>/give/", belongings.give_gear, name="sheet-give"),
    path("sheets/<key:key>/number/", belongings.change_number, name="sheet-number"),
    path("sheets/<key:key>/", sheets.read_sheet, name="sheet"),
    path("sheets/<key:key>/edit/", editing.change_sheet, name="edit-sheet"),
    path("stock/new/", stock.edit_stock_npc, name="new-stock"),
    path("stock/<key:key>/", stock.add_stock_npcs, name="stock"),
    path("stock/<key:key>/drop/", stock.drop_stock_npc, name="drop-stock"),
    path("stock/<key:key>/edit/", stock.edit_stock_npc, name="edit-stock"),
    # Moves, and the game as a file
    path("settings/moves/", moves.house_moves, name="moves"),
    path("settings/moves/edit/", moves.edit_house_move, name="house-move"),
    path("sheets/<key:key>/move/", moves.edit_sheet_move, name="sheet-move"),
    path("stock/<key:key>/move/", moves.edit_stock_move, name="stock-move"),
    path("settings/game/", game_files.game_file, name="game-file"),
    path("settings/game/game.yaml", game_files.download_game, name="download-game"),
    # Dice
    path("roll/", dice.roll_dice, name="roll"),
    path("check/", dice.check_skill, name="check"),
    path("skills/", roll_calls.skill_rolls, name="skill-rolls"),
    path("calls/", roll_calls.calls_page, name="roll-calls"),
    path("calls/<key:key>/", roll_calls.answer_or_withdraw, name="settle-call"),
    path("dice/", dice.dice_record, name="dice"),
    path("dice/before/<number:before>/", dice.dice_record, name="earlier-dice"),
    path("dice/record.json", dice.download_record, name="dice-record"),
    path("dice/reveal/", dice.reveal_seed, name="reveal-seed"),
    path("dice/release/", dice.release_secret_rolls, name="release-seed"),
    # The desk
    path("desk/", desk.desk, name="desk"),
    path("desk/bring-in/", lineup.bring_in, name="bring-in"),
    path("desk/set-up/", lineup.set_up_fight, name="set-up-fight"),
    path("desk/map/", map_editor.edit_map, name="edit-map"),
    path("desk/map/place/", map_editor.edit_place, name="edit-place"),
    path("desk/thread/", desk.paste_thread, name="thread"),
    path("desk/log/", desk.log_page, name="gm-log"),
    path("rounds/<key:key>/rulings/<slug:kind>/", preview.add_ruling, name="ruling"),
    path("desk/reading/", step_words.show_reading, name="steps-reading"),
    path("desk/draft/", preview.preview_round, name="draft"),
    path("rounds/<key:key>/undo/", steps.undo_round, name="undo-round"),
    path("desk/log/<key:key>/undo/", steps.undo_step, name="undo-step"),
    path("steps/<slug:step>/", steps.step_page, name="step"),
    path("settings/house-rules/", steps.house_rules, name="house-rules"),
    path("rounds/<key:key>/extend/", clock.give_more_time, name="extend"),
    path("clock/", clock.pace_settings, name="clock"),
    path("away/", clock.away, name="away"),
    path("away/over/", clock.come_back, name="come-back"),
    path("danger/", danger.new_simulation, name="danger"),
    path("danger/<key:key>/", danger.simulation_results, name="simulation"),
    path("danger/<key:key>/drop/", danger.stop_simulation, name="drop-simulation"),
    path("chances/", danger.attack_odds, name="chances"),
    # People
    path("people/", people.people_list, name="people"),
    path("people/invite/", people.invite, name="invite"),
    path("people/<key:key>/", people.change_role, name="member"),
    path("people/<key:key>/remove/", people.remove_member, name="remove-member"),
    path("people/<key:key>/invite/", people.invite_back, name="invite-back"),
    path("people/<key:key>/chair/", people.make_gm, name="make-gm"),
    path("invitations/<key:key>/withdraw/", people.withdraw_invitation, name="withdraw-invitation"),
    path("characters/<key:key>/seat/", people.change_player, name="change-player"),
    path("characters/<key:key>/portrait/", people.change_portrait, name="portrait"),
    path("characters/<key:key>/colour/", people.change_colour, name="colour"),
    # Settings
    path("settings/", campaigns.campaign_settings, name="settings"),
    path("settings/close/", closing.close_campaign, name="close"),
    path("settings/reopen/", closing.reopen_campaign, name="reopen"),
    path("settings/delete/", closing.delete_campaign, name="delete"),
    path("settings/bring-back/", closing.bring_back, name="bring-back"),
    path("leave/", campaigns.leave_campaign, name="leave"),
    path("mail/", mail.preferences, name="mail-settings"),
    path("mail/new-address/", mail.replace_reply_address, name="new-mail-address"),
    path("discord/", discord.discord_settings, name="discord"),
    path("discord/unlink/", discord.unlink, name="unlink-discord"),
    path("discord/unbind/<int:channel_id>/", discord.unbind, name="unbind-channel"),
    path("outbox/", mail.outbox, name="outbox"),
    path("outbox/send-again/", mail.send_again, name="send-again"),
    path("settings/export/", exports.export_page, name="export"),
    path("book/", exports.download_book, name="book"),
    path("archive/", exports.download_archive, name="archive"),
]

urlpatterns = [
    path("", campaigns.home, name="home"),
    path("campaigns/new/", starting.new_campaign, name="new-campaign"),
    path("campaigns/restore/", starting.restore_archive, name="restore"),
    path("join/<token:token>/", accounts.join, name="join"),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-in/<key:key>/<token:token>/", accounts.sign_in_by_link, name="sign-in-by-link"),
    path("sign-out/", LogoutView.as_view(next_page="sign-in"), name="sign-out"),
    path("password/", accounts.forgot_password, name="forgot-password"),
    path("password/<key:key>/<token:token>/", accounts.new_password, name="new-password"),
    path("account/", accounts.account, name="account"),
    path("account/delete/", accounts.delete_account, name="delete-account"),
    path("account/email/", accounts.change_email, name="change-email"),
    path("account/password/", accounts.change_password, name="change-password"),
    path("mail/", mail.mailbox, name="mailbox"),
    path("mail/confirm/", mail.ask_to_confirm, name="ask-to-confirm"),
    path("mail/confirm/<token:proof>/", mail.confirm_address, name="confirm-address"),
    path("mail/addresses/<key:key>/", mail.decide_second_address, name="second-address"),
    path("mail/unsubscribe/<token:signed>/", mail.unsubscribe, name="unsubscribe"),
    path("c/<key:campaign>/", include(campaign_patterns)),
]

handler500 = "turnpost.web.middleware.server_error"
