#pragma once

#include "scene/correction.h"
#include "scene/return.h"
#include "ui/archive/table_tab.h"
#include "ui/common/record_model.h"

namespace stakeout::ui {

class Session;

/// Every correction of a track, the latest first. Any of them can be played, undone and made again.
class CorrectionsTab : public TableTab {
    Q_OBJECT

public:
    explicit CorrectionsTab(Session& session);

signals:
    void momentChosen(const stakeout::Return& moment);

private:
    void fill() override;
    void updateCommands() override;
    void setSelectedUndone(bool undone);

    Session& m_session;
    RecordModel<Correction>* m_corrections;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace stakeout::ui
