#pragma once

#include "overview/sieve.h"
#include "ui/jobs/job.h"

namespace stakeout::ui {

class Session;

/// A census as one filter leaves it. It never changes once shared.
struct OverviewView {
    std::shared_ptr<const overview::Census> census;
    overview::Filter filter;
    overview::Sifted sifted;

    const overview::Sighting& at(int position) const { return census->sightings().all[sifted.shown[position]]; }
};

/// Keeps a view in step with the index and the filter, for as long as someone is looking.
class OverviewModel : public QObject {
    Q_OBJECT

public:
    static constexpr int none = -1;

    OverviewModel(const Session& session, QObject* parent);

    void setWatched(bool isWatched);
    /// Null until the first is ready.
    const std::shared_ptr<const OverviewView>& view() const { return m_view; }
    /// The latest, which the view may not have yet.
    const overview::Filter& filter() const { return m_filter; }
    void editFilter(const std::function<void(overview::Filter&)>& edit);
    bool isBusy() const { return m_job.isRunning(); }

    /// A position in the view. It stays with its sighting when the view changes.
    int current() const { return m_current; }
    void setCurrent(int position);

signals:
    void filterChanged();
    /// `isFresh` unless only the archive's content differs from a last view that showed something.
    void viewChanged(bool isFresh);
    void currentChanged();

private:
    void update();
    void show(std::shared_ptr<const OverviewView> view);

    const Session& m_session;
    overview::Filter m_filter;
    std::shared_ptr<const OverviewView> m_view;
    int m_current = none;
    bool m_isWatched = false;
    Job m_job;
};

} // namespace stakeout::ui
