#include "ui/cases/case_collector.h"

#include "scene/identity.h"
#include "ui/common/controls.h"
#include "ui/follow/follow_page.h"
#include "ui/review/player_pane.h"
#include "ui/window/services.h"
#include "ui/window/workspace.h"
#include "widgets/video/player.h"
#include "widgets/video/video_view.h"

namespace stakeout::ui {

CaseCollector::CaseCollector(Services& services, Workspace& workspace)
    : m_services(services), m_workspace(workspace),
      m_playing(makeAction(this,
                           {"addToCase",
                            tr("&Add to case"),
                            "add-to-case",
                            {Qt::Key_D},
                            tr("Add the return, sighting or span that is playing to the open case")},
                           [this] { addPlaying(); })),
      m_relevant(makeAction(this, {"addRelevantToCase", tr("Add the returns marked &relevant")},
                            [this] { addReturns(m_services.returns.positionsWith(feedback::Verdict::Relevant)); })),
      m_span(makeAction(this, {"addSpanToCase", tr("Add a &span or an event…"), "trim", {Qt::Key_S}},
                        [this] { m_workspace.player().widget().pickSpan(); })),
      m_frame(makeAction(this, {"addFrameToCase", tr("Add this &frame"), "camera", {Qt::SHIFT | Qt::Key_D}},
                         [this] { addFrame(); })) {
    const widgets::Player& player = workspace.player().widget();
    connect(&player, &widgets::Player::spanPicked, this, [this](const std::vector<Volume>& parts) {
        m_services.cases.add([=](const archive::Archive&) { return std::vector{workflows::itemPickedByHand(parts)}; });
    });
    connect(&workspace.follow(), &FollowPage::addToCaseWanted, this, &CaseCollector::addTrail);
    connect(&player, &widgets::Player::recordingChanged, this, &CaseCollector::updateActions);
    connect(&services.returns, &ReturnsModel::verdictsChanged, this, &CaseCollector::updateActions);
    connect(&services.session, &Session::inventoryChanged, this, &CaseCollector::updateActions);
    updateActions();
}

void CaseCollector::updateActions() {
    const ReturnsModel& returns = m_services.returns;
    // A case would show the scores that blind judging hides.
    const bool mayAdd = m_services.session.isWritable() && returns.listing()->kind != Listing::Kind::Blind;
    for (QAction* action : {m_playing, m_span, m_frame}) {
        action->setEnabled(mayAdd && m_workspace.player().widget().playback().recording());
    }
    m_relevant->setEnabled(mayAdd && !returns.positionsWith(feedback::Verdict::Relevant).empty());
}

void CaseCollector::addTrail(const Identity& identity) {
    m_services.cases.add(
        [identity](const archive::Archive& archive) { return workflows::itemsOfTrail(archive, identity); });
}

void CaseCollector::addPlaying() {
    const ReturnsModel& returns = m_services.returns;
    widgets::Player& player = m_workspace.player().widget();
    const widgets::Playback& playback = player.playback();
    if (m_workspace.isAboutReturns() && returns.current() != ReturnsModel::none && playback.span()) {
        addReturns({returns.current()});
    } else if (playback.span() && m_workspace.mode() != Workspace::Mode::Cases) {
        const media::Highlight& playing = playback.highlight();
        const Return found = workflows::withParts(playing.found, playback.recording()->volumesOf(*playback.span(), {}));
        const auto kind = found.nodes.size() == 1 ? CaseItem::Kind::Sighting : CaseItem::Kind::Span;
        m_services.cases.add([=, colours = playing.colours](const archive::Archive& archive) {
            return std::vector{workflows::itemOfMoment(archive, kind, found, colours)};
        });
    } else {
        player.pickSpan();
    }
}

void CaseCollector::addReturns(const std::vector<int>& positions) {
    const ReturnsModel& returns = m_services.returns;
    const SharedListing listing = returns.listing();
    std::vector<std::pair<Return, std::vector<Mark>>> chosen;
    chosen.reserve(positions.size());
    for (const int position : positions) {
        chosen.emplace_back(returns.handedOverAt(position), returns.marksAt(position));
    }
    if (listing->isRanked()) {
        // The query needs a name, by which marks that are made later are found.
        emit m_services.marker.aboutToMark();
    }
    m_services.book.whenSettled([=, this, query = m_services.searcher.query()]() mutable {
        query.name = m_services.book.query();
        m_services.cases.add([=](const archive::Archive& archive) {
            std::vector<CaseItem> items;
            items.reserve(chosen.size());
            for (const auto& [found, marks] : chosen) {
                items.push_back(listing->isRanked()
                                    ? workflows::itemOfReturn(archive, query, found, listing->colours, marks)
                                    : workflows::itemOfMoment(archive, CaseItem::Kind::Event, found));
            }
            return items;
        });
    });
}

void CaseCollector::addFrame() {
    widgets::Player& player = m_workspace.player().widget();
    player.playback().pause();
    // The one on screen, which playing has left a little behind the position.
    const Frame frame = player.view().annotated().frame;
    const std::vector<Volume> parts = player.playback().recording()->volumesOf({frame, frame}, {});
    m_services.cases.add([=](const archive::Archive&) { return std::vector{workflows::itemPickedByHand(parts)}; });
}

} // namespace stakeout::ui
