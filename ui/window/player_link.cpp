#include "ui/window/player_link.h"

#include "archive/archive.h"
#include "archive/database.h"
#include "index/weights.h"
#include "query/by_example.h"
#include "ui/changes/changes_pane.h"
#include "ui/follow/follow_model.h"
#include "ui/follow/follow_page.h"
#include "ui/overview/overview_page.h"
#include "ui/overview/wall_pane.h"
#include "ui/query/query_editor.h"
#include "ui/returns/details_pane.h"
#include "ui/review/player_pane.h"
#include "ui/window/services.h"
#include "ui/window/workspace.h"
#include "vocabulary/vocabulary.h"
#include "widgets/style/colours.h"
#include "widgets/video/player.h"

namespace stakeout::ui {

PlayerLink::PlayerLink(Services& services, Workspace& workspace)
    : m_services(services), m_workspace(workspace), m_player(workspace.player()), m_editor(workspace.editor()),
      m_corrections(services.session, m_player.widget()) {
    const PlayerPane& player = m_player;
    ReturnsModel& returns = services.returns;
    connect(&services.session, &Session::footageChanged, this,
            [this] { m_player.setArchive(m_services.session.inventory().path); });
    connect(&returns, &ReturnsModel::listingChanged, this, &PlayerLink::showReturnsOnTimeline);
    connect(&workspace.changes(), &ChangesPane::putAway, this, &PlayerLink::showReturnsOnTimeline);
    connect(&returns, &ReturnsModel::currentChanged, this, &PlayerLink::playCurrent);
    connect(&player, &PlayerPane::returnPicked, this, [this](int position) {
        if (m_workspace.mode() != Workspace::Mode::Changes) {
            m_services.returns.setCurrent(position);
        }
    });
    connect(&player, &PlayerPane::spanTrimmed, this, &PlayerLink::trim);
    connect(&player, &PlayerPane::missedEventMarked, &services.marker, &Marker::markMissed);
    connect(&player, &PlayerPane::exampleChosen, this, &PlayerLink::queryByExample);
    connect(&player, &PlayerPane::followChosen, this, &PlayerLink::follow);
    connect(&workspace.overview().wall(), &WallPane::exampleChosen, this, &PlayerLink::queryByExample);
    connect(&workspace.overview().wall(), &WallPane::followChosen, this, &PlayerLink::follow);
    connect(&workspace.follow(), &FollowPage::queryWanted, this, [this](const Identity& identity) {
        m_editor.setIdentity(identity);
        m_workspace.setMode(Workspace::Mode::Search);
    });
    connect(&workspace.follow().model(), &FollowModel::verdictStored, this, [this] {
        Searcher& searcher = m_services.searcher;
        if (std::ranges::any_of(searcher.query().nodes,
                                [](const query::Node& node) { return node.identity.has_value(); })) {
            searcher.searchAgain();
        }
    });
    connect(&player, &PlayerPane::missQuestioned, this, &PlayerLink::explainMiss);
    connect(&player, &PlayerPane::zonesEdited, this, &PlayerLink::storeZones);
    connect(&player, &PlayerPane::zoneEditingFinished, this, &PlayerLink::catchUp);
    connect(&m_corrections, &CorrectionControl::finished, this, &PlayerLink::catchUp);
    connect(&m_corrections, &CorrectionControl::changesWanted, this, [this](const QRectF& region) {
        m_workspace.setMode(Workspace::Mode::Changes);
        m_workspace.changes().askAbout(region);
    });
    connect(&m_job, &Job::failed, &services.session, &Session::failed);
}

void PlayerLink::playCurrent() {
    const ReturnsModel& returns = m_services.returns;
    // Each edit runs the search again, which must not take the picture from under the editor.
    const bool isCorrecting = m_corrections.isCorrecting() && returns.listing()->query == m_followed;
    m_isHeld = (m_player.isEditingZones() || isCorrecting) && returns.currentCameWithListing();
    // The keys must not mark a return that is not the one in view.
    m_services.marker.setActive(m_workspace.isAboutReturns() && !m_isHeld);
    if (m_isHeld || !m_workspace.isAboutReturns()) {
        return;
    }
    m_job.abandon();
    m_followed = returns.listing()->query;
    if (returns.current() == ReturnsModel::none) {
        m_player.clear();
    } else {
        m_player.play(returns.playedAt(returns.current()), returns.listing()->colours);
    }
}

void PlayerLink::catchUp() {
    if (m_isHeld) {
        playCurrent();
    }
}

void PlayerLink::showReturnsOnTimeline() {
    if (m_workspace.mode() != Workspace::Mode::Changes) {
        m_player.setReturns(m_services.returns.listing()->returns);
    }
}

void PlayerLink::trim(const std::vector<Volume>& pieces) {
    const ReturnsModel& returns = m_services.returns;
    // The player also loops moments that are not in the list, such as a tracklet.
    const auto trimsCurrent = [&] {
        const Return& current = returns.listing()->returns[returns.current()];
        const Return trimmed = workflows::withParts(m_player.widget().playback().highlight().found, pieces);
        return std::ranges::any_of(feedback::volumesOf(trimmed),
                                   [&](const Volume& part) { return workflows::isTrimOf(part, current); });
    };
    if (m_workspace.isAboutReturns() && returns.current() != ReturnsModel::none && trimsCurrent()) {
        m_services.marker.trimCurrent(pieces);
        emit remarked(tr("The trimmed span is kept with your mark."));
    } else if (m_workspace.mode() != Workspace::Mode::Cases) {
        emit remarked(
            tr("A trimmed span is kept only if it overlaps the current return. Shift+M marks any other moment."));
    }
}

void PlayerLink::queryByExample(const Video& video, const std::vector<Tracklet>& tracklets, Frame frame) {
    const auto draw = [=, path = m_services.session.inventory().path](const Progress&) {
        return query::queryFromExample(tracklets, video, frame,
                                       vocabulary::Vocabulary::fromJson(index::weightsOf(archive::Archive(path))));
    };
    m_job.start(draw, [this](const query::Query& query) {
        m_editor.setQuery(query);
        m_workspace.setMode(Workspace::Mode::Search);
    });
}

void PlayerLink::follow(const std::vector<TrackletId>& tracklets) {
    m_workspace.follow().model().follow(tracklets);
    m_workspace.setMode(Workspace::Mode::Follow);
}

void PlayerLink::explainMiss(const Video& video, Frame frame) {
    const std::shared_ptr<const index::Index> index = m_services.session.index();
    if (!index || !m_editor.isValid()) {
        emit remarked(tr("Draw a graph that can be searched for first."));
        return;
    }
    const query::Query query = m_editor.query();
    m_job.start([=](const Progress& progress) { return search::explainMiss(*index, query, video.id, frame, progress); },
                [query, this](const search::MissExplanation& miss) {
                    const std::optional<Return>& best = miss.best;
                    m_workspace.revealDetails();
                    m_workspace.details().showMiss(
                        query, miss, best ? m_services.returns.positionOf(best->volume) : ReturnsModel::none);
                    if (best) {
                        m_player.play(*best, widgets::nodeColours(query));
                        m_editor.showFactors(best->factors);
                    }
                });
}

void PlayerLink::storeZones(const QString& camera, const std::vector<Zone>& zones) {
    m_services.session.change([=](archive::Archive& archive) {
        archive::Transaction transaction(archive.database());
        for (const Zone& old : archive.zones()) {
            if (old.camera == camera) {
                archive.removeZone(camera, old.name);
            }
        }
        for (const Zone& zone : zones) {
            archive.setZone(zone);
        }
        transaction.commit();
    });
}

} // namespace stakeout::ui
