#pragma once

#include <QWidget>

namespace stakeout::ui {

class TaskQueue;

/// The running task's progress and its Cancel button. Hidden while nothing runs.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    explicit TaskBar(TaskQueue& tasks, QWidget* parent = nullptr);
};

} // namespace stakeout::ui
