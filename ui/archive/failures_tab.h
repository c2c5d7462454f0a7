#pragma once

#include "archive/records.h"
#include "ui/archive/table_tab.h"
#include "ui/common/record_model.h"

namespace stakeout::ui {

class FootageIntake;
class Session;

/// The files that could not be ingested, or only in part.
class FailuresTab : public TableTab {
    Q_OBJECT

public:
    FailuresTab(Session& session, FootageIntake& intake);

private:
    QStringList selectedPaths() const;
    void fill() override;
    void updateCommands() override;
    void forget();

    Session& m_session;
    RecordModel<archive::FailedFile>* m_files;
    QAction* m_retry;
    QAction* m_forget;
};

} // namespace stakeout::ui
