#include "ui/overview/overview_model.h"

#include "ui/session/session.h"

namespace stakeout::ui {

OverviewModel::OverviewModel(const Session& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session, &Session::archiveChanged, this, [this] { editFilter([](auto& filter) { filter = {}; }); });
    connect(&session, &Session::indexChanged, this, &OverviewModel::update);
    connect(&m_job, &Job::failed, &session, &Session::failed);
}

void OverviewModel::setWatched(bool isWatched) {
    m_isWatched = isWatched;
    update();
}

void OverviewModel::editFilter(const std::function<void(overview::Filter&)>& edit) {
    const overview::Filter before = m_filter;
    edit(m_filter);
    if (m_filter != before) {
        emit filterChanged();
        update();
    }
}

void OverviewModel::setCurrent(int position) {
    m_current = position;
    emit currentChanged();
}

void OverviewModel::update() {
    m_job.abandon();
    const std::shared_ptr<const index::Index>& index = m_session.index();
    const bool hasCensus = m_view && &m_view->census->index() == index.get();
    if (!m_isWatched || !index) {
        // An index that is out of date must be let go, or it keeps the archive's log from being emptied.
        if (m_view && !hasCensus) {
            show(nullptr);
        }
        return;
    }
    if (hasCensus && m_view->filter == m_filter) {
        return;
    }
    m_job.start(
        [index, filter = m_filter, known = hasCensus ? m_view->census : nullptr](const Progress& progress) {
            const auto census = known ? known : std::make_shared<const overview::Census>(index, progress);
            return std::make_shared<const OverviewView>(
                OverviewView{census, filter, overview::sift(*census, filter, progress)});
        },
        std::bind_front(&OverviewModel::show, this));
}

void OverviewModel::show(std::shared_ptr<const OverviewView> view) {
    const std::shared_ptr<const OverviewView> before = std::exchange(m_view, std::move(view));
    if (const int was = std::exchange(m_current, none); was != none && m_view) {
        const std::vector<int>& shown = m_view->sifted.shown;
        const overview::Sighting& old = before->at(was);
        const auto found = m_view->census == before->census
                               ? std::ranges::find(shown, before->sifted.shown[was])
                               : std::ranges::find(shown, old.portraitTracklet, [this](int position) {
                                     return m_view->census->sightings().all[position].portraitTracklet;
                                 });
        m_current = found != shown.end() ? int(found - shown.begin()) : none;
    }
    emit viewChanged(!before || !m_view || before->sifted.shown.empty() || before->filter != m_view->filter);
}

} // namespace stakeout::ui
