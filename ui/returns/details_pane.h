#pragma once

#include "query/query.h"
#include "scene/handover.h"
#include "scene/return.h"
#include "ui/common/record_model.h"
#include "ui/jobs/job.h"

#include <QColor>
#include <QWidget>

class QLabel;
class QTreeView;

namespace stakeout::search {
struct MissExplanation;
} // namespace stakeout::search

namespace stakeout::ui {

class ReturnsModel;

struct FactorRow {
    QString nodes;
    QString term;
    double probability = 0;
    QList<QColor> colours;
    bool isWeakest = false;
};

/// Why the current return ranks where it does: the probability of every node and edge. Also its marks and notes, and
/// in blind judging the question.
class DetailsPane : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPane(const ReturnsModel& returns, QWidget* parent = nullptr);

    /// Answers "why was this missed?" until another return becomes current. `position` is its place in the list.
    void showMiss(const query::Query& query, const search::MissExplanation& miss, int position);

private:
    void showCurrent();
    void showFactors(const query::Query& query, const std::vector<Factor>& factors);
    void setRemarks(const QStringList& lines);
    void readBackground(const Return& found);
    QStringList remarksOnCurrent() const;

    const ReturnsModel& m_returns;
    RecordModel<FactorRow>* m_factors;
    QLabel* m_title;
    QLabel* m_score;
    QLabel* m_question;
    QLabel* m_remarks;
    QTreeView* m_table;
    bool m_showsMiss = false;
    /// The return, and its video's revision, that the next two are about, or will be once they have been read.
    std::pair<Return, std::int64_t> m_subject;
    QStringList m_corrections;
    /// With the node's name.
    std::vector<std::pair<QString, Handover>> m_handovers;
    Job m_reading;
};

} // namespace stakeout::ui
